#include "ui/ImportNews.h"

#include "core/Text.h"

#include <QFileInfo>

namespace petyard {
namespace {

/// A notice has room for a few; the workbench shows them all, on their cells.
constexpr qsizetype mostWarningsTold = 2;

QString whoIs(const Imported& result)
{
    const QFileInfo path(result.path);
    const QString file = isManifestName(path.fileName()) ? QFileInfo(path.path()).fileName() : path.fileName();
    return singleLine(result.name.isEmpty() ? file : result.name);
}

/// A warning as someone hears it who did not draw the pet. Empty if it is only for its creator.
QString forUser(const Finding& warning)
{
    switch (warning.code) {
    case FindingCode::RowEmpty:
        return Text::tr("Some of its poses are not drawn, so it stands still for those.");
    case FindingCode::SheetOpaque:
    case FindingCode::SheetChromaKey:
        return warning.file.isEmpty() ? warning.message
                                      : Text::tr("Its background has no transparency, so it will show.");
    case FindingCode::AnchorOutside:
    case FindingCode::CellClipped:
    case FindingCode::CellStray:
    case FindingCode::FrameBlank:
    case FindingCode::FrameOutside:
    case FindingCode::GroundJumps:
    case FindingCode::KeyShape:
    case FindingCode::RowShort:
    case FindingCode::SeasonUnknown:
    case FindingCode::VersionMismatch:
    case FindingCode::WardrobeMisaligned:
        return {};
    default:
        return warning.code == FindingCode::PetyardNewer ? warning.text() : warning.cause();
    }
}

} // namespace

ImportNews ImportNews::of(const QList<Imported>& results)
{
    ImportNews news;
    QStringList arrived;
    QStringList errors;
    QMap<QString, QStringList> warned; // Whom each warning is about.
    bool wasCancelled = false;
    for (const Imported& result : results) {
        const bool hasArrived = !result.id.isEmpty();
        const QString who = results.size() > 1 ? whoIs(result) + " — " : QString();
        for (const Finding& finding : result.findings) {
            const QString said = finding.isError ? QString() : forUser(finding);
            if (finding.code == FindingCode::Cancelled)
                wasCancelled = true;
            else if (finding.isError)
                errors.append(who + (result.canBeCut ? finding.cause() : finding.text()));
            else if (hasArrived && !said.isEmpty())
                warned[said].append(who);
        }
        if (result.canBeCut)
            news.sheetToCut = result.path;
        if (hasArrived) {
            arrived.append(result.name);
            news.lastId = result.id;
        }
    }
    QStringList warnings;
    for (const auto& [said, whom] : warned.asKeyValueRange())
        warnings.append((whom.count(whom.first()) == whom.size() ? whom.first() : QString()) + said);
    if (const qsizetype more = warnings.size() - mostWarningsTold; more > 0)
        warnings = warnings.first(mostWarningsTold) << Text::tr("And %1 more. The workbench shows them all.").arg(more);

    news.details = (errors + warnings).join('\n');
    news.isProblem = !errors.isEmpty();
    if (arrived.size() == results.size())
        news.title = arrived.size() == 1 ? Text::tr("%1 is on the shelf").arg(arrived.first())
                                         : Text::tr("%1 pets are on the shelf").arg(arrived.size());
    else if (wasCancelled && results.size() == 1)
        news.title = Text::tr("The import was cancelled");
    else if (wasCancelled)
        news.title = Text::tr("Cancelled, after %1 of %2 pets").arg(arrived.size()).arg(results.size());
    else if (results.size() == 1)
        news.title = Text::tr("That pet could not be imported");
    else
        news.title = Text::tr("%1 of %2 pets were imported").arg(arrived.size()).arg(results.size());
    return news;
}

} // namespace petyard
