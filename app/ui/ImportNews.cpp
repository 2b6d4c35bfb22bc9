#include "ui/ImportNews.h"

#include "core/Text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace petyard {
namespace {

/// A notice has room for a few; the workbench shows them all, on their cells.
constexpr qsizetype mostWarningsTold = 2;

QString whoIs(const Imported& result)
{
    const QFileInfo path(result.path);
    const QString file = sameWords(path.fileName(), "pet.json") ? QFileInfo(path.path()).fileName() : path.fileName();
    return singleLine(result.name.isEmpty() ? file : result.name);
}

} // namespace

ImportNews ImportNews::of(const QList<Imported>& results)
{
    ImportNews news;
    QStringList arrived;
    QStringList errors;
    QStringList warnings;
    bool wasCancelled = false;
    for (const Imported& result : results) {
        const bool hasArrived = !result.id.isEmpty();
        const QJsonArray findings = toJson(result.findings);
        for (const QJsonValue finding : findings) {
            const QString line =
                (results.size() > 1 ? whoIs(result) + " — " : QString()) + finding["message"].toString();
            if (finding["code"] == "cancelled")
                wasCancelled = true;
            else if (finding["severity"] == "error")
                errors.append(line);
            else if (hasArrived)
                warnings.append(line);
        }
        if (hasArrived) {
            arrived.append(result.name);
            news.lastId = result.id;
        }
    }
    if (const qsizetype more = warnings.size() - mostWarningsTold; more > 0)
        warnings = warnings.first(mostWarningsTold) << Text::tr("And %1 more. The workbench shows them all.").arg(more);

    news.details = (errors + warnings).join('\n');
    news.isProblem = !errors.isEmpty();
    if (arrived.size() == results.size())
        news.title = arrived.size() == 1 ? Text::tr("%1 is on the shelf").arg(arrived.first())
                                         : Text::tr("%1 pets are on the shelf").arg(arrived.size());
    else if (wasCancelled)
        news.title = Text::tr("Cancelled, after %1 of %2 pets").arg(arrived.size()).arg(results.size());
    else if (results.size() == 1)
        news.title = Text::tr("That pet could not be imported");
    else
        news.title = Text::tr("%1 of %2 pets were imported").arg(arrived.size()).arg(results.size());
    return news;
}

} // namespace petyard
