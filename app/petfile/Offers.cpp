#include "petfile/Offers.h"

#include "petfile/PetFolder.h"
#include "petfile/Search.h"
#include "petfile/Shelf.h"

#include <QDir>
#include <QSet>

namespace petyard {
namespace {

/// An import keeps both, and a pet that is drawn again changes the size.
QString likenessOf(const Pet& pet)
{
    return QString::number(QFileInfo(pet.wardrobe.illustrated.sheet).size()) + ' ' + pet.name;
}

} // namespace

QString codexPetsFolder()
{
    const QString home = qEnvironmentVariable("CODEX_HOME");
    return QDir(home.isEmpty() ? QDir::homePath() + "/.codex" : home).absolutePath() + "/pets";
}

QStringList newCodexPets(const Folders& folders)
{
    QStringList found =
        petFoldersIn(codexPetsFolder()) + petFoldersIn(QDir::cleanPath(codexPetsFolder() + "/../avatars"));
    if (found.isEmpty())
        return {};
    QSet<QString> known;
    QSet<QString> convertedNames;
    for (const Pet& pet : Shelf(folders).all()) {
        known.insert(likenessOf(pet));
        if (pet.wardrobe.actions.isStandalone)
            convertedNames.insert(pet.name);
    }
    found.removeIf([&](const QString& folder) {
        const PetFolder read = readPet(folder);
        if (!read.sheetToCut.isEmpty()) {
            const Checked<Manifest> manifest = parseManifest(read.manifestText, {});
            return manifest && convertedNames.contains(manifest->pet.name);
        }
        return read.pet && known.contains(likenessOf(*read.pet));
    });
    return found;
}

std::optional<Pet> newExamplePet(const Folders& folders)
{
    std::optional<Pet> example = readPet(folders.examplePet()).pet;
    // Only its imports are read: their ids start with its name, and the shelf may hold thousands.
    const QDir shelf(folders.importedPets());
    const auto isExample = [&](const QString& id) {
        const PetFolder read = readPet(shelf.filePath(id));
        return read.pet && likenessOf(*read.pet) == likenessOf(*example);
    };
    if (example && std::ranges::any_of(shelf.entryList({slugOf(example->name) + "-*"}, QDir::Dirs), isExample))
        example.reset();
    return example;
}

} // namespace petyard
