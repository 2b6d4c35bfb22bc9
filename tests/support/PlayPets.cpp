#include "support/PlayPets.h"

#include "support/Pets.h"
#include "support/Scratch.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace petyard::testing {

QJsonObject playPetsFriend(const QString& id, const QString& petFolder, QJsonObject more)
{
    more["id"] = id;
    more["name"] = more["name"].toString(id);
    more["assetId"] =
        QString(QCryptographicHash::hash(petFolder.toUtf8(), QCryptographicHash::Sha256).toHex().left(24));
    return more;
}

QString writePlayPetsSave(const QString& home)
{
    QString data = home + "/.local/share/app.playpets";
    const QString inSave = writePet(data + "/pets/quill", plainPet({{"displayName", "Quill"}}));
    const QString unworn = writePet(data + "/pets/spare", plainPet({{"displayName", "Spare"}}));
    const QString inCodex = writePet(home + "/.codex/pets/fen", plainPet({{"displayName", "Fen"}}));
    const QString lookAlike = writePet(home + "/Art/builtin/aria", wardrobePet());
    const QString gone = home + "/USB/pets/marlow";
    const QJsonObject realistic{{"visualStyle", "realistic"}};
    const QJsonArray friends{playPetsFriend("a", data + "/builtin/aria",
                                            {{"visualStyle", "realistic"},
                                             {"relation", "partner"},
                                             {"callMe", "Ro"},
                                             {"persona", "Hums."},
                                             {"size", 168.0},
                                             {"desktopPosition", QJsonObject{{"x", 100}, {"y", 200}}}}),
                             playPetsFriend("b", data + "/builtin/aria"),
                             playPetsFriend("c", data + "/builtin/noah", {{"visualStyle", "realistic"}, {"name", ""}}),
                             playPetsFriend("d", data + "/builtin/noah-full", realistic),
                             playPetsFriend("e", data + "/builtin/mochi", realistic),
                             playPetsFriend("f", data + "/builtin/daisy", {{"relation", "partner"}}),
                             playPetsFriend("g", inSave),
                             playPetsFriend("h", inSave),
                             playPetsFriend("i", inCodex),
                             playPetsFriend("j", lookAlike, realistic),
                             playPetsFriend("k", gone, realistic)};
    const QJsonObject state{
        {"schema", 1},
        {"pets", friends},
        {"imports", QJsonArray{inSave, unworn, lookAlike, gone}},
        {"bonds", QJsonObject{{"a", QJsonObject{{"points", 236}}}, {"k", QJsonObject{{"points", 512}}}}},
        {"agentPets", QJsonObject{{"codex", "a"}, {"gemini", "k"}}},
        {"garden", QJsonObject{{"seeds", 3}}},
        {"desktop", true},
        {"desktopWander", false}};
    writeBytes(data + "/state.json", QJsonDocument(state).toJson());
    return data;
}

QString writeNewerPlayPetsSave(const QString& folder)
{
    const QString miso =
        writePet(folder + "/builtin/miso", {{"pet.json", manifestWith({{"id", "playpets-miso"},
                                                                       {"displayName", "Miso"},
                                                                       {"kind", "animal"},
                                                                       {"spritesheetPath", "spritesheet.webp"},
                                                                       {"actionsPath", "actions.json"},
                                                                       {"source", QJsonObject{{"name", "PlayPets"}}}})},
                                            {"spritesheet.webp", asWebp(sheetImage())},
                                            {"actions.json", "{}"}});
    writeBytes(folder + "/backgrounds/custom-1.json", "{}");
    QJsonObject state = QJsonDocument::fromJson(R"({"schema": 1, "imports": [], "picked": [], "secretIds": [],
        "providers": [{"id": "p", "name": "Claude Code", "type": "claude", "model": "sonnet", "endpoint": ""},
                      {"id": "q", "name": "Codex CLI", "type": "codex", "model": "m", "endpoint": "127.0.0.1:9"},
                      {"id": "r", "name": "Mine", "type": "ollama", "model": "m", "endpoint": "127.0.0.1:9"},
                      {"id": "s", "name": "Next", "type": "pigeon", "model": "m", "endpoint": "127.0.0.1:9"}],
        "agentPets": {"claude": "m", "kimi": "m"},
        "bonds": {"m": {"points": 236, "day": "2026-12-20", "today": 3}},
        "garden": {"seeds": 2, "saplings": {"maple": 1}, "trees": [{"id": "t", "kind": "oak"}], "digs": [],
                   "plants": [], "decor": [], "received": ["pumpkin"], "giftDay": "", "giftWait": null,
                   "boxed": [{"id": "x", "kind": "pumpkin", "from": "m"}, {"id": "y", "kind": "pumpkin"}]},
        "album": {"fish": {"carp": {"count": 4, "best": 51.5, "first": 1700000000000}}, "bugs": {}, "flowers": {},
                  "treasures": {"marble": {"count": 1}, "acorn": {"count": 2}}, "trees": {"oak": {"count": 1}},
                  "secrets": {"wish": {"count": 1}}, "tracks": {"fox": {"count": 3}}, "shoots": {"morel": {"count": 1}}},
        "letters": [{"year": 2026, "friend": "m", "text": "Dear you"}],
        "desktop": true, "desktopWander": true, "alwaysOnTop": false, "mood": "sunny",
        "windowRect": {"x": 50.0, "y": 60.0, "width": 800.0, "height": 600.0},
        "miniRect": {"x": 1, "y": 2, "width": 460, "height": 320},
        "scene": {"world": "woodland", "season": "winter", "period": "night", "weather": "hail"},
        "winterAsked": {"year": 2026, "previous": "autumn"}})")
                            .object();
    const QJsonObject position{{"x", 100}, {"y", 200}};
    state["pets"] =
        QJsonArray{playPetsFriend("m", miso, {{"name", ""}, {"onDesktop", true}, {"providerId", "p"}}),
                   playPetsFriend("n", folder + "/builtin/pip",
                                  {{"onDesktop", false}, {"desktopPosition", position}, {"providerId", "r"}}),
                   playPetsFriend("o", folder + "/builtin/daisy",
                                  {{"onDesktop", true}, {"desktopPosition", position}, {"providerId", "q"}}),
                   playPetsFriend("p", folder + "/builtin/clover", {{"desktopPosition", position}, {"hat", "straw"}})};
    writeBytes(folder + "/state.json", QJsonDocument(state).toJson());
    return folder;
}

} // namespace petyard::testing
