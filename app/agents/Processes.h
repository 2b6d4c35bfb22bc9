#pragma once

#include <QDeadlineTimer>
#include <QList>
#include <QObject>
#include <QSocketNotifier>

namespace petyard {

/// A process of this computer. Its start tells it from a later one with the same id.
struct ProcessId {
    qint64 pid = 0;
    qint64 startTicks = 0;

    bool operator==(const ProcessId&) const = default;
};

/// That process and those above it, the nearest first. Empty where the system does not tell.
QList<ProcessId> ancestryOf(qint64 pid);

/// Whether it does nothing but run a command that ends so, as the shell does that an agent starts for a hook.
bool onlyRuns(qint64 pid, const QString& commandEnding);

/// Tells when the program that called a hook has ended. It does not poll.
class CallerWatch : public QObject {
    Q_OBJECT

public:
    explicit CallerWatch(QList<ProcessId> ancestry);
    ~CallerWatch() override { stop(); }

    /// Whether the process that it watches is one of those.
    bool watchesOneOf(const QList<ProcessId>& processes) const;

signals:
    void ended();

private:
    void watchNearest();
    void takeEnd();
    void stop();

    QList<ProcessId> m_ancestry;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    QDeadlineTimer m_trial;
};

} // namespace petyard
