#include "home/screen/ToyCommands.h"

#include "core/Labels.h"
#include "core/Text.h"
#include "home/Lookup.h"

namespace petyard {
namespace {

std::optional<QString> likeliestPlaymate(const Context& context)
{
    const Friend* best = nullptr;
    int bestRank = 0;
    for (const Friend& pal : context.home->friends()) {
        // Just after the start, a friend on the desktop is not shown yet.
        const int rank = (context.app->shows(pal.id) ? 2 : 0) + (pal.place == Place::Desktop ? 1 : 0);
        if (!pal.dismissed && rank > bestRank && context.home->attire(pal)) {
            best = &pal;
            bestRank = rank;
        }
    }
    return best != nullptr ? std::optional(best->id) : std::nullopt;
}

/// One who has a look to be seen in.
Result<Friend> playmate(const Context& context, const std::optional<QString>& who)
{
    if (context.app == nullptr)
        return notRunning();
    Result<Friend> pal = addressee(*context.home, who ? who : likeliestPlaymate(context));
    if (const Result<Attire> attire = pal ? context.home->attire(*pal) : pal.error(); pal && !attire)
        return Error{Text::tr("%1 is parked. %2").arg(pal->name, attire.error().message)};
    return pal;
}

Then<Done> answerWithShowing(const RunningApp* app, const Friend& pal, const Then<Showing>& then)
{
    return [app, pal, then](const Status& done) {
        then(done ? Result<Showing>(Showing{pal, app->shows(pal.id)}) : done.error());
    };
}

Status takeHelping(Home& home, Snack snack)
{
    Keepsakes keepsakes = home.keepsakes();
    if (!keepsakes.pantry.contains(snack))
        return Done{};
    if (--keepsakes.pantry[snack] == 0)
        keepsakes.pantry.remove(snack);
    return home.save(keepsakes);
}

void runToyCommand(const Call& call)
{
    const std::optional<ToyKind> kind = fromName<ToyKind>(call.word(0));
    if (!kind)
        return call.answer(PutToysAway{});
    call.answer(BringToy{*kind, call.option("friend")}, [name = nameOf(*kind)](const Showing& showing) {
        QJsonObject report = reportShowing(showing);
        report["kind"] = name;
        report["place"] = nameOf(showing.pal.place);
        return report;
    });
}

void runFeedCommand(const Call& call)
{
    const Snack snack = fromName<Snack>(call.word(1)).value_or(Snack::Biscuit);
    call.answer(Feed{call.word(0), snack}, [snack](const Showing& showing) {
        QJsonObject report = reportShowing(showing);
        report["snack"] = nameOf(snack);
        return report;
    });
}

} // namespace

void BringToy::run(const Context& context, const Then<Showing>& then) const
{
    const Result<Friend> pal = playmate(context, who);
    if (!pal)
        return then(pal.error());
    context.app->bringToy(pal->id, kind, answerWithShowing(context.app, *pal, then));
}

Status PutToysAway::run(const Context& context) const
{
    if (context.app == nullptr)
        return notRunning();
    context.app->putToysAway();
    return Done{};
}

void Feed::run(const Context& context, const Then<Showing>& then) const
{
    const Result<Friend> pal = playmate(context, who);
    if (!pal)
        return then(pal.error());
    if (!context.home->keepsakes().has(snack))
        return then(Error{Text::tr("There is none left: %1. It is made on the farm.").arg(labelOf(snack))});
    const auto serve = [home = context.home, served = snack, then](const Result<Showing>& showing) {
        const Status taken = showing && showing->isShown ? takeHelping(*home, served) : Done{};
        then(taken ? showing : taken.error());
    };
    context.app->feed(pal->id, snack, answerWithShowing(context.app, *pal, serve));
}

QList<Command> toyCommands()
{
    using namespace takes;
    return {{.verb = "toy",
             .parameters = {oneOf(namesOf<ToyKind>() << "away"), option("friend", "FRIEND")},
             .summary = Text::tr("Put a toy where friends are, or put all toys away"),
             .needs = Command::Needs::App,
             .run = runToyCommand,
             .prose = [](const QJsonValue&) { return QString(); }},
            {.verb = "feed",
             .parameters = {word("FRIEND"), optional(oneOf(namesOf<Snack>()))},
             .summary = Text::tr("Offer a friend a snack"),
             .needs = Command::Needs::App,
             .run = runFeedCommand,
             .prose = showingProse}};
}

} // namespace petyard
