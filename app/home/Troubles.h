#pragma once

#include "core/Clock.h"
#include "core/Folders.h"

#include <QObject>

namespace petyard {

/// Where failures go, so that the log, the user and `doctor` hear of them whichever windows are open.
class Troubles : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QDateTime at;
        QString message;
    };

    Troubles(const Folders& folders, const Clock& clock) : m_log(folders.log()), m_clock(clock) {}

    /// Logs a failure that whoever asked for the change is being told of.
    void note(const QString& message);
    /// Logs and announces a failure that nobody is waiting for.
    void report(const QString& title, const QString& message);
    /// Only announces: for what `doctor` finds by itself for as long as it lasts.
    void announce(const QString& title, const QString& message);

    /// Oldest first, with those that a full disk kept out of the file.
    QList<Entry> logged() const;

signals:
    /// Queued, so that what happens while the data opens is heard too.
    void announced(const QString& title, const QString& message);

private:
    QString m_log;
    const Clock& m_clock;
    QList<Entry> m_unwritten;
    QHash<QString, Millis> m_announcedAt;
};

} // namespace petyard
