#pragma once

#include "petfile/Shelf.h"
#include "playpets/Save.h"

#include <QSet>

namespace petyard::playpets {

/// What earlier runs have brought over. It never comes again, even if the user has since deleted it.
struct History {
    QSet<QString> friends;
    QMap<QString, QString> pets; ///< Asset id → id on the shelf.
};

struct Newcomer {
    Friend pal;
    QString petName;
    QString sheet;
    QString parkedReason;
    QStringList notes;
};

struct Plan {
    Save save;
    QList<Newcomer> newcomers;
    int alreadyHere = 0;
    QMap<QString, Pet> pets; ///< By asset id.
    QStringList left;
    QString warning; ///< What failed after the move was committed.
};

/// Works out what a save becomes. Unless it is a preview, its pets are copied into `folders.arrivals()`, where they
/// wait for the friends to be committed. Safe on any thread.
Result<Plan> makePlan(const Save& save, const QString& originalFolder, const History& history, const Folders& folders,
                      bool preview);

/// The full-size pet that a Mini in the realistic style stands for, if that is this friend and the pet loads.
std::optional<Pet> fullSizeFor(const Friend& pal, const Shelf& shelf);

/// The realistic sheets that a save has for such a friend, to wear until then. Only those that decode.
StyleFiles standInSheets(const Friend& pal, const QString& saveFolder);

} // namespace petyard::playpets
