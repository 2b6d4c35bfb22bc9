#include "agents/Bulletin.h"

#include "agents/Dialect.h"
#include "core/Durations.h"
#include "core/Text.h"

namespace petyard {
namespace {

constexpr qsizetype mostBulletinLines = 3;

} // namespace

QString lineAbout(const Run& run)
{
    if (!run.text.isEmpty())
        return run.project.isEmpty() ? run.text : Text::tr("%1: %2").arg(run.label(), run.text);
    const QString subject = run.project.isEmpty() && run.agent ? titleOf(*run.agent) : run.label();
    const auto naming = [&subject](const QString& named, const QString& unnamed) {
        return subject.isEmpty() ? unnamed : named.arg(subject);
    };
    switch (run.activity) {
    case Activity::Waiting:
        return naming(Text::tr("%1 needs you"), Text::tr("Waiting for you"));
    case Activity::Error:
        return naming(Text::tr("%1 ran into an error"), Text::tr("Something went wrong"));
    case Activity::Done:
        return naming(Text::tr("%1 is done"), Text::tr("All done"));
    default:
        // Work goes on for long, and asks nothing of the user.
        return run.isNew && !run.project.isEmpty() ? Text::tr("Working on %1").arg(run.label()) : QString();
    }
}

QList<Run> mostUrgentFirst(QList<Run> runs)
{
    std::ranges::stable_sort(runs, std::greater(), &Run::activity);
    return runs;
}

QString nameInList(const Run& run)
{
    if (!run.project.isEmpty())
        return run.label();
    return run.agent ? titleOf(*run.agent) : Text::tr("A script");
}

QString stateInList(const Run& run, Millis now)
{
    const QStringList states{{}, Text::tr("done"), Text::tr("working"), Text::tr("failed"), Text::tr("needs you")};
    return states[static_cast<qsizetype>(run.activity)] + " · " + roughDuration(now - run.since);
}

Bulletin Bulletin::of(QList<Run> runs, bool isQuiet)
{
    runs = mostUrgentFirst(runs);
    QStringList lines;
    for (const Run& run : runs)
        lines.append(isQuiet && run.activity != Activity::Waiting ? QString() : lineAbout(run));
    lines.removeAll(QString());
    lines.removeDuplicates();
    if (const qsizetype more = lines.size() - mostBulletinLines; more > 0)
        lines = lines.first(mostBulletinLines) << Text::tr("and %1 more").arg(more);
    return {runs.value(0).activity, lines};
}

} // namespace petyard
