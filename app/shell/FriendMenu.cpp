#include "shell/FriendMenu.h"

#include "core/Text.h"

namespace petyard {

QList<Menu::Entry> friendMenu(App& app, const Actor& actor)
{
    const QString& id = actor.id();
    const auto command = [&app](const QString& verb, const QStringList& arguments = {}) {
        return [&app, verb, arguments] { app.run(verb, arguments); };
    };
    return {{"heart", Text::tr("Pat"), [&app, id] { app.pat(id); }},
            {"chat", Text::tr("Chat"), [&app, id] { app.chat(id); }},
            {"pencil", Text::tr("Edit"), [&app, id] { app.edit(id); }},
            actor.stays() ? Menu::Entry{"paw", Text::tr("Wander again"), command("set", {id, "stay=false"})}
                          : Menu::Entry{"pin", Text::tr("Stay here"), command("set", {id, "stay=true"})},
            {"house", Text::tr("Back to the yard"), [&app, id] { app.callBack(id); }},
            {"hide", Text::tr("Hide everyone"), command("hide"), true},
            {"expand", Text::tr("Open the yard"), command("open", {"yard"})},
            {"power", Text::tr("Quit Petyard"), command("quit")}};
}

} // namespace petyard
