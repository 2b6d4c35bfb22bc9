#include "agents/Bulletin.h"

#include "agents/Dialect.h"
#include "core/Text.h"

namespace petyard {
namespace {

constexpr qsizetype mostBulletinLines = 3;

QString lineAbout(const Run& run)
{
    if (!run.text.isEmpty())
        return run.project.isEmpty() ? run.text : Text::tr("%1: %2").arg(run.project, run.text);
    const QString subject = run.project.isEmpty() && run.agent ? titleOf(*run.agent) : run.project;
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
        return run.isNew && !run.project.isEmpty() ? Text::tr("Working on %1").arg(run.project) : QString();
    }
}

} // namespace

Bulletin Bulletin::of(QList<Run> runs)
{
    std::ranges::stable_sort(runs, std::greater(), &Run::activity);
    QStringList lines;
    for (const Run& run : runs)
        lines.append(lineAbout(run));
    lines.removeAll(QString());
    lines.removeDuplicates();
    if (const qsizetype more = lines.size() - mostBulletinLines; more > 0)
        lines = lines.first(mostBulletinLines) << Text::tr("and %1 more").arg(more);
    return {runs.value(0).activity, lines};
}

} // namespace petyard
