#include "home/playpets/PlayPetsCommands.h"

#include "core/Text.h"
#include "home/Reports.h"

#include <QJsonArray>

namespace petyard {
namespace {

void runMigrate(const Call& call)
{
    const MoveRequest move{call.request.arguments.value(0, playpets::usualFolder()),
                           call.option("original-folder").value_or(""), call.flag("preview")};
    call.answer(MovePlayPets{move}, [preview = move.preview](const playpets::Plan& plan) {
        return Reply::success(report(plan, preview), plan.warning);
    });
}

QString moveSummary(const QJsonValue& report)
{
    QString text = wordOf(report["summary"]) + '\n';
    const auto addLines = [&text](const QString& indent, const QJsonValue& lines) {
        for (const QString& line : lines.toVariant().toStringList())
            text += indent + singleLine(line) + '\n';
    };
    const QJsonArray friends = report["friends"].toArray();
    for (const QJsonValue pal : friends) {
        text += "  " + wordOf(pal["name"]) + ": " +
                (pal["parked"].toBool() ? Text::tr("parked: %1").arg(wordOf(pal["parkedReason"]))
                                        : wordOf(pal["petName"])) +
                '\n';
        addLines("    ", pal["notes"]);
    }
    if (!report["left"].toArray().isEmpty())
        text += Text::tr("Kept, but not used in Petyard:\n");
    addLines("  ", report["left"]);
    return text;
}

} // namespace

void MovePlayPets::run(const Context& context, const Then<playpets::Plan>& then) const
{
    moveFromPlayPets(*context.home, wanted, then);
}

QList<Command> playPetsCommands()
{
    using namespace takes;
    return {
        {.verb = "migrate",
         .parameters = {optional(path("FOLDER")), flag("preview"), option("original-folder", "PATH")},
         .summary = Text::tr("Bring friends over from a PlayPets save"),
         .run = runMigrate,
         .prose = moveSummary,
         .isSlow = true},
    };
}

} // namespace petyard
