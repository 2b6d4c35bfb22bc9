#pragma once

#include "playpets/Save.h"

#include <QHash>
#include <QSet>

namespace petyard::playpets {

/// PlayPets knows a pet by the first 24 hex digits of the SHA-256 of its folder's canonical path.
QString assetIdOf(const QString& folder);

struct Origin {
    QString builtin; ///< The name of its folder under `builtin/`, if Petyard has that pet too.
    QString folder;  ///< Where any other pet is now, or else where it was.
};

/// Finds the pet behind an asset id, by hashing every path that the pet could have had.
class PetFinder {
public:
    /// `originalFolder` is where PlayPets kept the save, if the user says. Otherwise the imports may reveal it.
    PetFinder(const Save& save, const QString& originalFolder);

    std::optional<Origin> find(const QString& assetId) const;
    /// The asset ids of the save's imports, whether or not a friend uses them.
    const QStringList& imported() const { return m_imported; }

private:
    void guessRoots(const Save& save);
    QString whereNow(const QString& path) const;
    void offer(const QString& pathThen, const Origin& origin);
    void offerFolders(const QString& parentThen, const QString& parentNow);

    QString m_folder;
    QStringList m_builtinFolders;
    QSet<QString> m_wanted;
    QStringList m_roots; ///< Where the save may have been when its ids were made.
    QHash<QString, Origin> m_origins;
    QStringList m_imported;
};

} // namespace petyard::playpets
