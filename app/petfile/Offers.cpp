#include "petfile/Offers.h"

#include "petfile/Parcel.h"
#include "petfile/PetFolder.h"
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
    QStringList found = petFoldersIn(codexPetsFolder());
    if (found.isEmpty())
        return {};
    QSet<QString> known;
    for (const Pet& pet : Shelf(folders).all())
        known.insert(likenessOf(pet));
    found.removeIf([&known](const QString& folder) {
        const PetFolder read = readPet(folder);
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
