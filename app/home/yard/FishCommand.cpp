#include "home/yard/FishCommand.h"

#include "core/Text.h"
#include "home/Lookup.h"
#include "home/screen/ScreenCommands.h"
#include "home/yard/YardPlay.h"

namespace petyard {
namespace {

struct GoFishing {
    enum class Move { Look, Start, Reel, Stop };

    Move move = Move::Look;
    std::optional<QString> who;

    Result<QJsonObject> run(const Context& context) const
    {
        if (context.app == nullptr)
            return notRunning();
        YardPlay& yard = context.app->yard();
        QJsonObject answer;
        if (move == Move::Start) {
            const Result<Friend> pal = addressee(*context.home, who);
            if (!pal || !yard.startFishing(pal->id))
                return pal ? Error{Text::tr("%1 is not in sight in the yard.").arg(pal->name)} : pal.error();
        } else if (move == Move::Reel) {
            const std::optional<Find> caught = yard.reelIn();
            if (!caught)
                return Error{Text::tr("Nothing was caught.")};
            answer = report(*caught);
        } else if (move == Move::Stop) {
            yard.stopFishing();
        }
        answer["state"] = nameOf(yard.line());
        return answer;
    }
};

} // namespace

Command fishCommand()
{
    using namespace takes;
    return {.verb = "fish",
            .parameters = {optional(oneOf({"start", "reel", "stop"})), option("friend", "FRIEND")},
            .summary = Text::tr("Fish from the yard's jetty, or see whether one is biting"),
            .needs = Command::Needs::App,
            .run = [](const Call& call) {
                const qsizetype move = QStringList{"", "start", "reel", "stop"}.indexOf(call.word(0).toLower());
                call.answer(GoFishing{static_cast<GoFishing::Move>(move), call.option("friend")}, std::identity());
            }};
}

} // namespace petyard
