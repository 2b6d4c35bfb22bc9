#include "home/Reports.h"

namespace petyard {
namespace {

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

} // namespace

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
    const Result<Look> look = home.look(pal);
    const Look files = look ? *look : Look();
    return {{"id", pal.id},
            {"name", pal.name},
            {"pet", pal.pet},
            {"visualStyle", nameOf(pal.visualStyle)},
            {"relation", nameOf(pal.relation)},
            {"callMe", pal.callMe},
            {"persona", pal.persona},
            {"size", pal.size},
            {"place", nameOf(pal.place)},
            {"closeness", pal.closeness},
            {"level", closenessLevel(pal.closeness)},
            {"agents", agents},
            {"status", "idle"},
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

QJsonObject reportSettings(const Home& home)
{
    QJsonObject settings = QJsonObject::fromVariantMap(home.settings().all());
    const std::optional<Festival> festival = festivalOn(home.clock().now().date(), home.hemisphere());
    settings["currentSeason"] = nameOf(home.season());
    settings["festival"] = festival ? QJsonValue(nameOf(*festival)) : QJsonValue();
    return settings;
}

} // namespace petyard
