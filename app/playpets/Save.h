#pragma once

#include "core/Friend.h"
#include "core/Result.h"

#include <QRect>

namespace petyard::playpets {

struct SavedFriend {
    Friend pal; ///< With no pet yet, and with no name if it goes by its pet's.
    QString assetId;
    QStringList notes;
};

/// What a PlayPets `state.json` holds. Petyard never writes to its folder.
struct Save {
    QString folder;
    QByteArray text;
    QList<SavedFriend> friends;
    QStringList imports;
    QMap<QString, QString> settings; ///< Under Petyard's keys.
    QStringList left;                ///< What has no place in Petyard, in words for the user.
};

/// Names from a save as one line of a report, each once. Past a length that no real save has, the rest are counted.
QString listed(QStringList names);

/// Where PlayPets keeps its save on this machine, whether or not one is there.
QString usualFolder();

/// `path` is the save's folder, or its `state.json`.
Result<Save> readSave(const QString& path);
Result<Save> parseSave(const QByteArray& text);

} // namespace petyard::playpets
