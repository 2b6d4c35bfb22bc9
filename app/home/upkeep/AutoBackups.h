#pragma once

#include "core/Folders.h"
#include "core/Worker.h"

#include <QDateTime>
#include <QObject>

namespace petyard {

class Home;

/// Takes the automatic backups, on a thread and a connection of its own: one a day, and one when a friend has come.
class AutoBackups : public QObject {
    Q_OBJECT

public:
    explicit AutoBackups(Home& home);
    /// Waits for those that are due.
    ~AutoBackups() override;

    /// Takes one if one is due. It costs nothing otherwise.
    void keepUp();
    /// Erased words would otherwise live on in them.
    void eraseMessagesOf(const QString& friendId);
    /// Until those that are due are taken, or their failure is reported.
    void wait();

private:
    using Job = std::function<Status()>;

    void take(const QString& kind);
    void enqueue(Job job);

    Home& m_home;
    QDate m_lastDaily;
    qsizetype m_friends = 0;
    QDateTime m_retryAt;
    std::atomic_bool m_queued = false;
    Worker m_worker{Worker::Order::InTurn};
};

} // namespace petyard
