#pragma once

#include "core/Folders.h"
#include "core/Pet.h"

#include <QHash>

namespace petyard {

/// The built-in and imported pets. A folder is read when first asked for, so a long shelf does not slow the start,
/// and again once its files have changed.
class Shelf {
public:
    explicit Shelf(Folders folders);

    /// The pet, or why it is missing or damaged.
    Result<Pet> pet(const QString& id) const;
    /// The pets that load: the built-ins in their own order, then the imported ones by name.
    QList<Pet> all() const;
    /// A quick draft of `all`: the pets read so far, as they were then, and a few more.
    QList<Pet> atHand() const;
    /// One that shares no table with this, for another thread to read.
    Shelf separateCopy() const;
    /// Takes over what a copy has read, so that it need not be read again.
    void learnFrom(const Shelf& copy) const;
    /// The built-ins that load, in order.
    QList<Pet> builtins() const { return loadable(m_builtinIds); }

    /// Treats a file as damaged until it changes: the headers that the shelf reads do not show every fault.
    void noteDamage(const QString& path, const Error& cause);
    /// Gives a built-in pet realistic sheets from elsewhere. They bring no choice of style.
    void lendRealisticSheets(const QString& id, const StyleFiles& sheets);

private:
    struct Entry {
        Pet pet;
        size_t stamp = 0;
    };

    QStringList importedIds() const;
    Result<Pet> read(const QString& id) const;
    Result<Pet> withoutDamage(Pet pet) const;
    QList<Pet> loadable(const QStringList& ids) const;

    Folders m_folders;
    QStringList m_builtinIds;
    mutable QHash<QString, Entry> m_read;
    QHash<QString, Error> m_damage; ///< By file stamp.
    QHash<QString, StyleFiles> m_lent;
    int m_revision = 0; ///< Counts changes to the damage and the loans, which a copy does not see.
};

} // namespace petyard
