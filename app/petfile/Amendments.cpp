#include "petfile/Amendments.h"

#include "petfile/JsonEdit.h"
#include "petfile/Writing.h"

namespace petyard {
namespace {

Checked<QByteArray> amendedText(const QByteArray& text, const Amendments& amendments)
{
    Checked<Json> json = parseJsonObject(text, manifestName);
    if (!json)
        return json.error();
    const auto objectAt = [&json](const char* key) -> Json& {
        Json& value = (*json)[key];
        // A `source` that is only an address keeps it.
        if (!value.is_object())
            value = value.is_string() ? Json{{"url", value}} : Json::object();
        return value;
    };
    for (const auto& [key, words] :
         {std::pair("displayName", amendments.name), {"description", amendments.description}}) {
        if (!words.isEmpty())
            (*json)[key] = words.toStdString();
    }
    for (const auto& [key, words] :
         {std::pair("creator", amendments.creator), {"license", amendments.license}, {"url", amendments.url}}) {
        if (!words.isEmpty())
            objectAt("source")[key] = words.toStdString();
    }
    if (amendments.isPixelArt)
        objectAt("petyard")["pixelArt"] = *amendments.isPixelArt;
    return editedJson(text, *json);
}

} // namespace

PetFolder amended(const PetFolder& found, const Amendments& amendments)
{
    if (!found.pet || amendments == Amendments())
        return found;
    Amendments wanted = amendments;
    if (wanted.keepsCredit && found.pet->creator != "unknown")
        wanted.creator = wanted.url = QString();
    const Checked<QByteArray> text = amendedText(found.manifestText, wanted);
    const Checked<Manifest> manifest = text ? parseManifest(*text, {}) : text.error();
    if (!manifest)
        return {std::nullopt, {manifest.error()}};
    Pet pet = *found.pet;
    pet.name = manifest->pet.name;
    pet.description = manifest->pet.description;
    pet.creator = manifest->pet.creator;
    pet.license = manifest->pet.license;
    pet.wardrobe.isPixelArt = manifest->pet.wardrobe.isPixelArt;
    return {pet, found.findings, *text};
}

Checked<Done> amendManifest(const QString& path, const Amendments& amendments)
{
    const Checked<QByteArray> text = readFile(path, manifestLimit);
    const Checked<QByteArray> changed = text ? amendedText(*text, amendments) : text;
    return changed ? writeFile(path, *changed) : changed.error();
}

} // namespace petyard
