#include "petfile/Shelf.h"

#include "core/Text.h"
#include "petfile/PetFolder.h"

#include <QDir>

namespace petyard {
namespace {

/// A few milliseconds' worth.
constexpr int foldersReadAtOnce = 16;

size_t stampOf(const Pet& pet)
{
    size_t stamp = 0;
    for (const QString& path : filesOf(pet.wardrobe) + QStringList{pet.folder, pet.folder + '/' + manifestName})
        stamp = qHashMulti(stamp, fileStamp(path));
    return stamp;
}

QList<Pet> sortedByName(QList<Pet> pets)
{
    std::stable_sort(pets.begin(), pets.end(),
                     [](const Pet& a, const Pet& b) { return a.name.compare(b.name, Qt::CaseInsensitive) < 0; });
    return pets;
}

} // namespace

Shelf::Shelf(Folders folders) : m_folders(std::move(folders))
{
    if (const Checked<QByteArray> order = readFile(m_folders.builtinPets() + "/order.txt", manifestLimit))
        m_builtinIds = QString::fromUtf8(*order).simplified().split(' ', Qt::SkipEmptyParts);
}

Result<Pet> Shelf::pet(const QString& id) const
{
    if (const auto known = m_read.constFind(id); known != m_read.cend() && known->stamp == stampOf(known->pet))
        return known->pet;
    Result<Pet> fresh = read(id);
    if (fresh)
        m_read.insert(id, {*fresh, stampOf(*fresh)});
    else
        m_read.remove(id);
    return fresh;
}

QList<Pet> Shelf::all() const
{
    return builtins() + sortedByName(loadable(importedIds()));
}

QList<Pet> Shelf::atHand() const
{
    QList<Pet> imported;
    int readsLeft = foldersReadAtOnce;
    for (const QString& id : importedIds()) {
        if (const auto known = m_read.constFind(id); known != m_read.cend())
            imported.append(known->pet);
        else if (readsLeft-- > 0)
            imported.append(loadable({id}));
    }
    return builtins() + sortedByName(std::move(imported));
}

Shelf Shelf::separateCopy() const
{
    Shelf copy = *this;
    copy.m_read.detach();
    return copy;
}

void Shelf::learnFrom(const Shelf& copy) const
{
    if (copy.m_revision == m_revision)
        m_read = copy.m_read;
}

void Shelf::noteDamage(const QString& path, const Error& cause)
{
    m_damage.insert(fileStamp(path), cause);
    m_read.removeIf(
        [&path](QHash<QString, Entry>::iterator entry) { return filesOf(entry->pet.wardrobe).contains(path); });
    ++m_revision;
}

void Shelf::lendRealisticSheets(const QString& id, const StyleFiles& sheets)
{
    m_lent.insert(id, sheets);
    m_read.remove(id);
    ++m_revision;
}

QStringList Shelf::importedIds() const
{
    QStringList ids = QDir(m_folders.importedPets()).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    ids.removeIf([this](const QString& id) { return m_builtinIds.contains(id); });
    return ids;
}

Result<Pet> Shelf::read(const QString& id) const
{
    const bool builtin = m_builtinIds.contains(id);
    const QString folder = (builtin ? m_folders.builtinPets() : m_folders.importedPets()) + '/' + id;
    if (id.isEmpty() || id.startsWith('.') || id.contains('/') || !QFileInfo(folder).isDir())
        return Error{Text::tr("The pet's folder is missing.")};
    PetFolder found = readPet(QFileInfo(folder).canonicalFilePath());
    if (!found.pet)
        return Error{firstError(found.findings)->text()};
    found.pet->id = id;
    found.pet->builtin = builtin;
    if (const StyleFiles lent = m_lent.value(id); QFileInfo::exists(lent.sheet))
        found.pet->wardrobe.realistic = lent;
    return withoutDamage(*found.pet);
}

Result<Pet> Shelf::withoutDamage(Pet pet) const
{
    if (m_damage.isEmpty())
        return pet;
    const auto isDamaged = [this](const QString& path) { return m_damage.contains(fileStamp(path)); };
    Wardrobe& wardrobe = pet.wardrobe;
    if (isDamaged(wardrobe.illustrated.sheet))
        return m_damage[fileStamp(wardrobe.illustrated.sheet)];
    if (isDamaged(wardrobe.realistic.sheet))
        wardrobe.realistic = {{}, {}, wardrobe.realistic.portrait};
    for (StyleFiles* style : {&wardrobe.illustrated, &wardrobe.realistic})
        style->seasonal.removeIf([&](QMap<Season, QString>::iterator entry) { return isDamaged(*entry); });
    for (QMap<QString, QString>* sheets : {&wardrobe.outfits, &wardrobe.actionSheets})
        sheets->removeIf([&](QMap<QString, QString>::iterator entry) { return isDamaged(*entry); });
    if (wardrobe.actionSheets.isEmpty())
        wardrobe.actions = {};
    return pet;
}

QList<Pet> Shelf::loadable(const QStringList& ids) const
{
    QList<Pet> pets;
    for (const QString& id : ids) {
        if (const Result<Pet> found = pet(id))
            pets.append(*found);
    }
    return pets;
}

} // namespace petyard
