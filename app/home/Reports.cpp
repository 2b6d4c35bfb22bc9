#include "home/Reports.h"

#include "core/Text.h"
#include "home/Lookup.h"
#include "home/settings/Autostart.h"

namespace petyard {
namespace {

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonArray runsReport(const QList<Run>& runs)
{
    QJsonArray entries;
    for (const Run& run : runs) {
        entries.append(QJsonObject{{"agent", run.agent ? nameOf(*run.agent) : QJsonValue()},
                                   {"session", orNull(run.session)},
                                   {"status", nameOf(run.activity)},
                                   {"project", orNull(run.project)},
                                   {"number", run.number},
                                   {"text", orNull(run.text)}});
    }
    return entries;
}

QJsonArray hooksReport(const QList<HookEdit::Entry>& hooks)
{
    QJsonArray entries;
    for (const HookEdit::Entry& hook : hooks)
        entries.append(QJsonObject{{"event", hook.event}, {"command", hook.command}});
    return entries;
}

} // namespace

QString summaryOf(const playpets::Plan& plan, bool preview)
{
    const qsizetype friends = plan.newcomers.size();
    if (friends == 0 && plan.pets.isEmpty())
        return plan.alreadyHere > 0 ? Text::tr("Everyone has come over already.")
                                    : Text::tr("This save has no friends.");
    QString who = friends == 1 ? Text::tr("1 friend") : Text::tr("%1 friends").arg(friends);
    if (!plan.pets.isEmpty())
        who = (plan.pets.size() == 1 ? Text::tr("%1 and 1 imported pet")
                                     : Text::tr("%2 and %1 imported pets").arg(plan.pets.size()))
                  .arg(who);
    return (preview ? Text::tr("%1 can come over.") : Text::tr("%1 came over.")).arg(who);
}

QJsonObject report(const Pet& pet)
{
    return {{"id", pet.id},           {"name", pet.name},           {"description", pet.description},
            {"kind", pet.kind},       {"group", nameOf(pet.group)}, {"builtin", pet.builtin},
            {"creator", pet.creator}, {"license", pet.license},     {"version", pet.version},
            {"folder", pet.folder}};
}

QJsonObject report(const Home& home, const Friend& pal)
{
    QJsonArray agents;
    for (const Agent agent : pal.agents)
        agents.append(nameOf(agent));
    const QList<Run> runs = runsOf(home, pal);
    const Result<Attire> look = home.attire(pal);
    const Attire files = look ? *look : Attire();
    return {{"id", pal.id},
            {"name", pal.name},
            {"pet", pal.pet},
            {"visualStyle", nameOf(pal.visualStyle)},
            {"outfit", pal.outfit.isEmpty() ? autoWord : pal.outfit},
            {"pixelArt", pal.pixelArt ? QJsonValue(*pal.pixelArt) : QJsonValue(autoWord)},
            {"temper", nameOf(home.temper(pal))},
            {"relation", nameOf(pal.relation)},
            {"callMe", pal.callMe},
            {"persona", pal.persona},
            {"provider", orNull(pal.provider)},
            {"size", pal.size},
            {"place", nameOf(pal.place)},
            {"stay", pal.stays},
            {"closeness", pal.closeness},
            {"level", closenessLevel(pal.closeness)},
            {"agents", agents},
            {"appears", nameOf(pal.appears)},
            {"projects", QJsonArray::fromStringList(pal.projects)},
            {"status", nameOf(Bulletin::of(runs).activity)},
            {"runs", runsReport(runs)},
            {"dismissed", pal.dismissed},
            {"parked", !look},
            {"parkedReason", look ? QJsonValue() : QJsonValue(look.error().message)},
            {"sheet", orNull(files.sheet)},
            {"portrait", orNull(files.portrait)}};
}

QJsonObject report(const Imported& imported)
{
    QJsonObject entry{{"ok", !imported.id.isEmpty()}, {"path", imported.path}, {"findings", toJson(imported.findings)}};
    if (!imported.id.isEmpty())
        entry["id"] = imported.id;
    if (!imported.name.isEmpty())
        entry["name"] = imported.name;
    return entry;
}

QJsonObject report(const playpets::Plan& plan, bool preview)
{
    QJsonArray friends;
    QJsonArray parked;
    for (const playpets::Newcomer& newcomer : plan.newcomers) {
        const Friend& pal = newcomer.pal;
        friends.append(QJsonObject{{"id", pal.id},
                                   {"name", pal.name},
                                   {"pet", orNull(pal.pet)},
                                   {"petName", orNull(newcomer.petName)},
                                   {"sheet", orNull(newcomer.sheet)},
                                   {"closeness", pal.closeness},
                                   {"parked", !newcomer.parkedReason.isEmpty()},
                                   {"parkedReason", orNull(newcomer.parkedReason)},
                                   {"notes", QJsonArray::fromStringList(newcomer.notes)}});
        if (!newcomer.parkedReason.isEmpty())
            parked.append(pal.id);
    }
    QJsonArray pets;
    for (const Pet& pet : plan.pets)
        pets.append(QJsonObject{{"id", orNull(pet.id)}, {"name", pet.name}, {"from", pet.folder}});
    return {{"preview", preview},
            {"folder", plan.save.folder},
            {"summary", summaryOf(plan, preview)},
            {"friends", friends},
            {"parked", parked},
            {"alreadyHere", plan.alreadyHere},
            {"pets", pets},
            {"left", QJsonArray::fromStringList(plan.left)}};
}

QJsonObject report(const HookEdit& edit, bool preview, const QString& note)
{
    return {{"path", edit.path},
            {"preview", preview},
            {"backup", orNull(edit.backup)},
            {"changed", edit.changesAnything()},
            {"added", hooksReport(edit.added)},
            {"removed", hooksReport(edit.removed)},
            {"note", orNull(note)}};
}

QJsonObject reportSettings(const Home& home)
{
    QJsonObject settings = QJsonObject::fromVariantMap(home.settings().all());
    const Scenery scenery = home.scenery();
    settings["startAtLogin"] = autostart::isOn();
    settings["currentSeason"] = nameOf(scenery.season);
    settings["currentTimeOfDay"] = nameOf(scenery.time);
    settings["currentWeather"] = nameOf(scenery.weather);
    settings["festival"] = scenery.festival ? QJsonValue(nameOf(*scenery.festival)) : QJsonValue();
    return settings;
}

} // namespace petyard
