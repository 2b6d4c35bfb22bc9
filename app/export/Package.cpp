#include "export/Package.h"

#include "export/WebpWriter.h"
#include "petfile/JsonFile.h"
#include "petfile/PetyardKey.h"
#include "petfile/SheetFile.h"
#include "petfile/Webp.h"

#include <QDir>

namespace petyard {
namespace {

constexpr auto portableSheet = "spritesheet.webp";

/// Has the manifest name exactly the files that are there.
void nameFiles(Json& json, const Pet& pet)
{
    const auto nameOfFile = [&pet](const QString& path) {
        return QDir(pet.folder).relativeFilePath(path).toStdString();
    };
    const auto sheetsOf = [&](const StyleFiles& style, Json sheets) {
        for (const auto& [season, path] : style.seasonal.asKeyValueRange())
            sheets[nameOf(season).toStdString()] = nameOfFile(path);
        return sheets;
    };
    const auto fileOrNull = [&](const QString& path) { return path.isEmpty() ? Json() : Json(nameOfFile(path)); };
    const StyleFiles& illustrated = pet.wardrobe.illustrated;
    const StyleFiles& realistic = pet.wardrobe.realistic;
    const Json named{{"spritesheetPath", fileOrNull(illustrated.sheet)},
                     {"seasonalSpritesheets", sheetsOf(illustrated, {})},
                     {"portraitPath", fileOrNull(illustrated.portrait)},
                     {"realisticSpritesheets", realistic.sheet.isEmpty()
                                                   ? Json()
                                                   : sheetsOf(realistic, {{"default", nameOfFile(realistic.sheet)}})},
                     {"realisticPortraitPath", fileOrNull(realistic.portrait)}};
    for (const auto& entry : named.items()) {
        if (entry.value().is_null())
            json.erase(entry.key());
        else
            json[entry.key()] = entry.value();
    }
}

/// The same within the `petyard` key, whose other entries stay as they are written.
void namePetyardFiles(Json& key, const Pet& pet)
{
    const Wardrobe& wardrobe = pet.wardrobe;
    const auto nameOfFile = [&pet](const QString& path) {
        return QDir(pet.folder).relativeFilePath(path).toStdString();
    };
    const auto put = [](Json& object, const char* name, const Json& value) {
        if (!value.is_null())
            object[name] = value;
        else if (object.is_object())
            object.erase(name);
    };
    Json outfits;
    for (const auto& [name, path] : wardrobe.outfits.asKeyValueRange())
        outfits[name.toStdString()] = nameOfFile(path);
    put(key, "outfits", outfits);
    if (wardrobe.actionSheets.isEmpty() || wardrobe.actions.isFromAnimations)
        return put(key, "actions", {});

    Json& actions = key["actions"];
    Json baseline;
    Json others;
    for (const auto& [worn, path] : wardrobe.actionSheets.asKeyValueRange())
        (worn == wardrobe.illustrated.sheet ? baseline : others[nameOfFile(worn)]) = nameOfFile(path);
    put(actions, "sheetPath", baseline);
    put(actions, "wardrobe", others);
    for (const ClipPlan& clip : wardrobe.actions.clips)
        put(actions["clips"][clip.name.toStdString()], "sound",
            clip.sound.file.isEmpty() ? Json() : Json(nameOfFile(clip.sound.file)));
}

Json standardKeysOf(const Json& json, bool keepsAnimations)
{
    Json standard = Json::object();
    for (const char* key : {"id", "displayName", "description", "kind", "source", "author", "license"}) {
        if (json.contains(key))
            standard[key] = json[key];
    }
    if (keepsAnimations)
        standard["animations"] = json["animations"];
    standard["spritesheetPath"] = portableSheet;
    return standard;
}

Result<QByteArray> standardSheet(const QString& path, int rows)
{
    const Checked<QByteArray> bytes = readFile(path, sheetLimits.bytes);
    const Checked<DecodedSheet> decoded = decodeSheet(path);
    if (!bytes || !decoded)
        return Error{(bytes ? decoded.error() : bytes.error()).text()};
    const QSize standard(sheet::columns * sheet::cellWidth, rows * sheet::cellHeight);
    if (webp::matches(*bytes) && decoded->bitmap.size == standard)
        return *bytes;
    return webp::encode(decoded->bitmap, {0, 0, decoded->bitmap.size.width(), rows * decoded->grid.cell.height()},
                        standard);
}

} // namespace

Result<Package> packageOf(const PetFolder& source, Edition edition)
{
    if (!source.pet)
        return Error{firstError(source.findings)->text()};
    const Pet& pet = *source.pet;
    Checked<Json> parsed = parseJsonObject(source.manifestText, manifestName);
    if (!parsed)
        return Error{parsed.error().text()};
    Json json = *parsed;
    const QString id = stringMember(json, "id");
    Package package{slugOf(id.isEmpty() ? pet.name : id), {}};
    json["id"] = (id.isEmpty() ? package.slug : id).toStdString();
    json["displayName"] = pet.name.toStdString();
    json["description"] = pet.description.toStdString();

    const int version = edition == Edition::V1 ? 1 : pet.version;
    QStringList copied = licenceFilesIn(pet.folder);
    if (edition == Edition::Full) {
        nameFiles(json, pet);
        if (const Json& key = member(json, "petyard"); key.is_object() && !isOfNewerPetyard(key))
            namePetyardFiles(json["petyard"], pet);
        copied += filesOf(pet.wardrobe);
    } else {
        json = standardKeysOf(json, pet.wardrobe.actions.isFromAnimations);
        const Result<QByteArray> sheet =
            standardSheet(pet.wardrobe.illustrated.sheet, version == 1 ? sheet::stateRows : sheet::rows);
        if (!sheet)
            return sheet.error();
        package.files[portableSheet] = *sheet;
    }
    json["spriteVersionNumber"] = version;

    for (const QString& path : std::as_const(copied)) {
        const Checked<QByteArray> bytes = readFile(path, sheetLimits.bytes);
        if (!bytes)
            return Error{bytes.error().text()};
        package.files[QDir(pet.folder).relativeFilePath(path)] = *bytes;
    }
    // Indented for people, unless that would take it over the limit.
    const QByteArray indented = QByteArray::fromStdString(json.dump(2)) + '\n';
    package.files[manifestName] = indented.size() <= manifestLimit ? indented : QByteArray::fromStdString(json.dump());
    return package;
}

} // namespace petyard
