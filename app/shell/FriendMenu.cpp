#include "shell/FriendMenu.h"

#include "agents/Bulletin.h"
#include "core/Durations.h"
#include "core/Text.h"
#include "home/agenda/AgendaCommands.h"
#include "stage/ActOffers.h"

namespace petyard {
namespace {

QList<Menu::Entry> toyEntries(App& app, const QString& id)
{
    Menu::Entry toys{"ball", Text::tr("Toys"), {}};
    for (const ToyOffer& toy : toyOffers())
        toys.entries.append(
            {.text = toy.label, .action = [&app, id, toy] { app.bringToy(id, toy.name); }, .picture = toy.picture});
    Menu::Entry snacks{"biscuit", Text::tr("Snacks"), {}};
    for (const ToyOffer& snack : snackOffers(app.home().keepsakes()))
        snacks.entries.append(
            {.text = snack.label, .action = [&app, id, snack] { app.feed(id, snack.name); }, .picture = snack.picture});
    QList<Menu::Entry> entries{toys, snacks};
    if (!app.stage().toys().all().isEmpty())
        entries.append({"close", Text::tr("Put the toys away"), [&app] { app.putToysAway(); }});
    return entries;
}

QString glyphFor(Activity activity)
{
    return QStringList{{}, "check", "more", "alert", "bell"}[static_cast<qsizetype>(activity)];
}

Menu::Entry sessionsEntry(App& app)
{
    constexpr qsizetype mostListed = 12;
    Menu::Entry sessions{"terminal", Text::tr("Sessions"), {}};
    for (const Run& run : mostUrgentFirst(app.home().runs().all()).mid(0, mostListed)) {
        sessions.entries.append({glyphFor(run.activity),
                                 nameInList(run) + " · " + stateInList(run, app.stage().elapsed()),
                                 [&app, session = run.session] { app.day()->jump(session); }});
    }
    return sessions;
}

Menu::Entry workEntry(App& app, const HideEveryone& hideEveryone)
{
    WorkingDay* day = app.day();
    Preferences* settings = app.settings();
    const bool isQuiet = settings->quiet();
    return {"clock",
            Text::tr("Working day"),
            {},
            true,
            {day->focusState() == "focus"
                 ? Menu::Entry{"stop", Text::tr("Stop the focus timer"), [day] { day->stopFocus(); }}
                 : Menu::Entry{"clock", Text::tr("Focus for %1 minutes").arg(SetFocus::usualMinutes),
                               [day] { day->startFocus(SetFocus::usualMinutes); }},
             {"bell", Text::tr("Reminders…"), [day] { day->openPage(); }},
             {"moon", isQuiet ? Text::tr("Stop being quiet") : Text::tr("Be quiet"),
              [settings, isQuiet] { settings->setQuiet(!isQuiet); }},
             {"hide", Text::tr("Hide for an hour"), [hideEveryone] { hideEveryone(oneHour); }}}};
}

} // namespace

QList<Menu::Entry> friendMenu(App& app, const Actor& actor, const HideEveryone& hideEveryone)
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
    entries += toyEntries(app, id) << workEntry(app, hideEveryone);
    if (!app.home().runs().all().isEmpty())
        entries.append(sessionsEntry(app));
    return entries + QList<Menu::Entry>{{"hide", Text::tr("Hide everyone"), [hideEveryone] { hideEveryone({}); }, true},
                                        {"expand", Text::tr("Open the yard"), [&app] { app.openYard(); }},
                                        {"power", Text::tr("Quit Petyard"), [&app] { app.quit(); }}};
}

QList<Menu::Entry> wayBackMenu(App& app)
{
    return {{"paw", Text::tr("Show them again"), [&app] { app.attempt(HideFriends{false}); }},
            {"expand", Text::tr("Later: start Petyard, and choose Show"), [&app] { app.openYard(); }}};
}

} // namespace petyard
