#include "shell/FriendMenu.h"

#include "core/Text.h"
#include "stage/ActOffers.h"

namespace petyard {
namespace {

QList<Menu::Entry> toyEntries(App& app, const QString& id)
{
    Menu::Entry toys{"ball", Text::tr("Toys"), {}};
    for (const ToyOffer& toy : toyOffers())
        toys.entries.append({toy.picture, toy.label, [&app, id, toy] { app.bringToy(id, toy.name); }});
    Menu::Entry snacks{"biscuit", Text::tr("Snacks"), {}};
    for (const ToyOffer& snack : snackOffers())
        snacks.entries.append({snack.picture, snack.label, [&app, id, snack] { app.feed(id, snack.name); }});
    QList<Menu::Entry> entries{toys, snacks};
    if (!app.stage().toys().all().isEmpty())
        entries.append({"close", Text::tr("Put the toys away"), [&app] { app.putToysAway(); }});
    return entries;
}

} // namespace

QList<Menu::Entry> friendMenu(App& app, const Actor& actor, const std::function<void()>& hideEveryone)
{
    const QString& id = actor.id();
    const auto stay = [&app, id, stays = !actor.stays()] { app.change(id, {.stays = stays}); };
    QList<Menu::Entry> entries{{"heart", Text::tr("Pat"), [&app, id] { app.pat(id); }},
                               {"chat", Text::tr("Chat"), [&app, id] { app.chat(id); }},
                               {"pencil", Text::tr("Edit"), [&app, id] { app.edit(id); }},
                               actor.stays() ? Menu::Entry{"paw", Text::tr("Wander again"), stay}
                                             : Menu::Entry{"pin", Text::tr("Stay here"), stay},
                               {"house", Text::tr("Back to the yard"), [&app, id] { app.callBack(id); }}};
    const qsizetype firstOffer = entries.size();
    for (const ActOffer& offer : actOffers(actor)) {
        entries.append({offer.action == clips::sleep ? "moon" : "sparkle", offer.label,
                        [&app, id, offer] { app.act(id, offer.action); }, entries.size() == firstOffer});
    }
    return entries + toyEntries(app, id) +
           QList<Menu::Entry>{{"hide", Text::tr("Hide everyone"), hideEveryone, true},
                              {"expand", Text::tr("Open the yard"), [&app] { app.openYard(); }},
                              {"power", Text::tr("Quit Petyard"), [&app] { app.quit(); }}};
}

QList<Menu::Entry> wayBackMenu(App& app)
{
    return {{"paw", Text::tr("Show them again"), [&app] { app.attempt(HideFriends{false}); }},
            {"expand", Text::tr("Later: start Petyard, and choose Show"), [&app] { app.openYard(); }}};
}

} // namespace petyard
