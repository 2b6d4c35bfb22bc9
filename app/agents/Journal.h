#pragma once

#include "agents/Origin.h"
#include "agents/Session.h"
#include "core/Friend.h"

#include <QFileSystemWatcher>

namespace petyard {

/// Follows a file that an agent keeps of its session, for what none of its hooks reports: an interrupt, an answer, a
/// failed request. These files are no promise of their makers', so whatever is not recognised changes nothing.
/// Nothing of them is kept.
class Journal : public QObject {
    Q_OBJECT

public:
    Journal(Agent agent, QString path);

    const QString& path() const { return m_path; }
    /// What has been written since the last call.
    QList<Happening> takeNews();

signals:
    void grew();

private:
    QList<Happening> statusChange(const QByteArray& file);

    Agent m_agent;
    QString m_path;
    qint64 m_offset = 0;
    std::pair<QString, qint64> m_status; ///< Claude Code's, and when it was set.
    QFileSystemWatcher m_watcher;
};

/// The journal of the session that a hook's event is from, or none. Claude Code's also tells which process is the
/// agent.
QString journalFor(Agent agent, const QString& session, const QString& transcript, Origin& origin);

} // namespace petyard
