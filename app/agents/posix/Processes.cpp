#include "agents/Processes.h"

#include <QFile>
#include <QFileInfo>

#include <sys/syscall.h>
#include <unistd.h>

namespace petyard {
namespace {

constexpr qsizetype mostAncestors = 16;
/// A script around the hook is this young, and ends this soon after it. An agent lives on.
constexpr double wrapperAgeSeconds = 1;
constexpr int wrapperEndsWithinMs = 300;

QByteArray procFile(const QString& name)
{
    QFile file("/proc/" + name);
    return file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
}

/// From the state on, since the name before it may hold spaces.
QByteArrayList statFields(qint64 pid)
{
    const QByteArray stat = procFile(QString::number(pid) + "/stat");
    return stat.mid(stat.lastIndexOf(')') + 2).split(' ');
}

constexpr qsizetype parentField = 1;
constexpr qsizetype startField = 19;

double ageOf(const ProcessId& process)
{
    return procFile("uptime").split(' ').first().toDouble() -
           static_cast<double>(process.startTicks) / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

/// Readable once the process has ended. Negative if it has already, or lives in another container.
int endOf([[maybe_unused]] const ProcessId& process)
{
#ifdef SYS_pidfd_open
    if (statFields(process.pid).value(startField).toLongLong() == process.startTicks)
        return static_cast<int>(::syscall(SYS_pidfd_open, static_cast<pid_t>(process.pid), 0));
#endif
    return -1;
}

} // namespace

QList<ProcessId> ancestryOf(qint64 pid)
{
    QList<ProcessId> ancestry;
    while (pid > 1 && ancestry.size() < mostAncestors) {
        const QByteArrayList fields = statFields(pid);
        if (fields.size() <= startField)
            break;
        ancestry.append({pid, fields[startField].toLongLong()});
        pid = fields[parentField].toLongLong();
    }
    return ancestry;
}

bool onlyRuns(qint64 pid, const QString& commandEnding)
{
    const QString words = QString::fromUtf8(procFile(QString::number(pid) + "/cmdline").replace('\0', ' '));
    return words.trimmed().endsWith(commandEnding);
}

CallerWatch::CallerWatch(QList<ProcessId> ancestry) : m_ancestry(std::move(ancestry))
{
    connect(&m_notifier, &QSocketNotifier::activated, this, &CallerWatch::takeEnd);
    watchNearest();
}

bool CallerWatch::watchesOneOf(const QList<ProcessId>& processes) const
{
    return !m_ancestry.isEmpty() && processes.contains(m_ancestry.first());
}

void CallerWatch::watchNearest()
{
    for (; !m_ancestry.isEmpty(); m_ancestry.removeFirst()) {
        if (const int descriptor = endOf(m_ancestry.first()); descriptor >= 0) {
            m_trial.setRemainingTime(ageOf(m_ancestry.first()) < wrapperAgeSeconds ? wrapperEndsWithinMs : 0);
            m_notifier.setSocket(descriptor);
            m_notifier.setEnabled(true);
            return;
        }
    }
}

void CallerWatch::takeEnd()
{
    stop();
    m_ancestry.removeFirst();
    if (!m_trial.hasExpired())
        return watchNearest();
    m_ancestry.clear();
    emit ended();
}

void CallerWatch::stop()
{
    if (!m_notifier.isValid())
        return;
    const auto descriptor = static_cast<int>(m_notifier.socket());
    m_notifier.setSocket(-1);
    ::close(descriptor);
}

} // namespace petyard
