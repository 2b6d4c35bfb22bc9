#pragma once

#include <QHash>
#include <QObject>

#include <functional>

namespace petyard {

/// The desktop's own notifications. It touches the session bus only once there is one to show.
class Notifier : public QObject {
    Q_OBJECT

public:
    /// In place of the last one about that subject. `shown` is called if the desktop has taken it.
    void show(const QString& subject, const QString& title, const QString& details,
              const std::function<void()>& shown = {});
    void withdraw(const QString& subject);
    QStringList subjects() const { return m_ids.keys(); }

signals:
    void clicked(const QString& subject);

private slots:
    void takeAction(uint id);

private:
    QHash<QString, uint> m_ids; ///< 0 until the desktop has answered.
    bool m_isListening = false;
};

} // namespace petyard
