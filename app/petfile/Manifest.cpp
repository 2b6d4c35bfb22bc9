#include "petfile/Manifest.h"

#include "core/Friend.h"
#include "core/Text.h"
#include "petfile/CodexKeys.h"
#include "petfile/PetyardKey.h"

#include <QFileInfo>

namespace petyard {
namespace {

/// The first that can be seen, once it is cut to `length`.
QString firstOf(std::initializer_list<QString> candidates, qsizetype length = std::numeric_limits<qsizetype>::max())
{
    for (const QString& candidate : candidates) {
        if (QString line = visibleLine(shortened(singleLine(candidate), length)); !line.isEmpty())
            return line;
    }
    return {};
}

Group groupOf(const QString& kind)
{
    const QString word = kind.toLower();
    if (word == "person" || word == "human" || word == "humanoid")
        return Group::People;
    return word == "animal" ? Group::Animals : Group::Other;
}

Checked<int> declaredVersion(const Json& json, Findings& warnings)
{
    const Json& value = member(json, "spriteVersionNumber");
    if (value.is_null())
        return 0;
    const double number =
        value.is_number() ? value.get<double>() : stringMember(json, "spriteVersionNumber").toDouble();
    if (number > 2) {
        return Finding{FindingCode::VersionUnknown, manifestName,
                       Text::tr("spriteVersionNumber is %1, and this Petyard reads versions 1 and 2.").arg(number)};
    }
    if (number == 1 || number == 2)
        return static_cast<int>(number);
    warnings.append(manifestWarning(FindingCode::VersionMismatch,
                                    Text::tr("spriteVersionNumber should be 1 or 2. The image decides the version.")));
    return 0;
}

QString optionalPath(const Json& json, const char* key, Findings& warnings)
{
    if (const Json& value = member(json, key); !value.is_null() && !value.is_string())
        warnings.append(
            manifestWarning(FindingCode::KeyShape, Text::tr("\"%1\" should be a file name, and is ignored.").arg(key)));
    return stringMember(json, key);
}

/// Reads a map of season to file. `defaultSheet` takes its `default`, where the map may have one.
QMap<Season, QString> seasonalPaths(const Json& json, const char* key, QString* defaultSheet, Findings& warnings)
{
    const Json& map = member(json, key);
    QMap<Season, QString> paths;
    if (!map.is_null() && !map.is_object()) {
        warnings.append(manifestWarning(FindingCode::KeyShape,
                                        Text::tr("\"%1\" should map seasons to files, and is ignored.").arg(key)));
        return paths;
    }
    for (const auto& entry : map.items()) {
        const QString name = QString::fromStdString(entry.key());
        const QString path = optionalPath(map, entry.key().c_str(), warnings);
        const std::optional<Season> season = fromName<Season>(name);
        if (defaultSheet != nullptr && sameWords(name.trimmed(), "default")) {
            *defaultSheet = path;
        } else if (!season) {
            warnings.append(
                manifestWarning(FindingCode::SeasonUnknown, Text::tr("\"%1\" in %2 is ignored. The seasons are: %3.")
                                                                .arg(name, key, namesOf<Season>().join(", "))));
        } else if (!path.isEmpty()) {
            paths[*season] = path;
        }
    }
    return paths;
}

Wardrobe namedWardrobe(const Json& json, Findings& warnings)
{
    Wardrobe named;
    named.illustrated.sheet = optionalPath(json, "spritesheetPath", warnings);
    if (named.illustrated.sheet.isEmpty())
        named.illustrated.sheet = stringMember(json, "spritesheet");
    named.illustrated.seasonal = seasonalPaths(json, "seasonalSpritesheets", nullptr, warnings);
    named.illustrated.portrait = optionalPath(json, "portraitPath", warnings);
    named.realistic.seasonal = seasonalPaths(json, "realisticSpritesheets", &named.realistic.sheet, warnings);
    named.realistic.portrait = optionalPath(json, "realisticPortraitPath", warnings);
    return named;
}

QByteArray toText(const Json& json)
{
    return QByteArray::fromStdString(json.dump());
}

} // namespace

Finding manifestWarning(FindingCode code, const QString& message)
{
    return Finding{code, manifestName, message}.asWarning();
}

Checked<Manifest> parseManifest(const QByteArray& bytes, const QString& folderName)
{
    Checked<Json> parsed = parseJsonObject(bytes, manifestName);
    if (!parsed)
        return parsed.error();
    Json& json = *parsed;
    Manifest manifest{.text = bytes};
    Pet& pet = manifest.pet;

    const Checked<int> version = declaredVersion(json, manifest.warnings);
    if (!version)
        return version.error();
    pet.version = *version;

    pet.name = firstOf({stringMember(json, "displayName"), stringMember(json, "name"), stringMember(json, "id")},
                       Friend::maxNameLength);
    if (pet.name.isEmpty()) {
        pet.name = firstOf({folderName, Text::tr("Pet")}, Friend::maxNameLength);
        json["id"] = pet.name.toStdString();
        manifest.text = toText(json);
    }
    pet.description = stringMember(json, "description").trimmed();
    pet.tagline = singleLine(stringMember(json, "tagline"));
    pet.kind = singleLine(stringMember(json, "kind"));
    pet.group = groupOf(pet.kind);

    const Json& source = member(json, "source");
    pet.creator = firstOf({stringMember(source, "creator"), stringMember(json, "author"),
                           stringMember(member(json, "author"), "name"), "unknown"});
    pet.license = firstOf({stringMember(source, "license"), stringMember(json, "license"), "unknown"});
    pet.offersPartner = member(json, "partner") != false && !sameWords(stringMember(json, "partner"), "false");
    pet.wardrobe = namedWardrobe(json, manifest.warnings);
    readPetyardKey(member(json, "petyard"), pet, manifest.warnings);
    manifest.grid = frameGridOf(json, manifest.warnings);
    manifest.animations = animationsOf(json, manifest.warnings);
    return manifest;
}

bool isManifestName(const QString& fileName)
{
    return sameWords(fileName, manifestName) || sameWords(fileName, oldManifestName);
}

Checked<QString> findManifest(const QString& folder)
{
    for (const char* name : {manifestName, oldManifestName}) {
        if (Checked<QString> path = findInside(folder, name); path || path.error().code != FindingCode::FileMissing)
            return path;
    }
    return Finding{FindingCode::FileMissing, manifestName,
                   Text::tr("the folder has no such file, and no sheet, Shimeji pack or pictures named by action.")};
}

QByteArray manifestForSheet(const QString& fileName)
{
    Json json{{"spritesheetPath", fileName.toStdString()}};
    // The usual file name says nothing, so such a pet is named after its folder.
    if (const QString name = QFileInfo(fileName).completeBaseName(); !sameWords(name, "spritesheet"))
        json["id"] = name.toStdString();
    return toText(json);
}

} // namespace petyard
