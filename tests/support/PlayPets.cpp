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

} // namespace petyard::testing
