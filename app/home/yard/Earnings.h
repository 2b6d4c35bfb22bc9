#pragma once

#include "home/Commands.h"

namespace petyard {

// What friends earn and find in the yard. Each is one commit, with its closeness. A friend's id may be empty.

/// Those whom it earns anything, with that; not yet saved.
QList<Friend> rewarded(const Home& home, const QStringList& friendIds, Kindness kindness);

struct Reward {
    QStringList friendIds;
    Kindness kindness = Kindness::Pat;

    Status run(const Context& context) const;
};

/// Something done together, which friends remember, and which may grant a wish.
struct Deed {
    QStringList friendIds;
    MemoryKind kind = MemoryKind::Snack;
    QString what;
    std::optional<Kindness> kindness;

    Status run(const Context& context) const { return saveWith(*context.home, context.home->keepsakes()); }
    /// `also` goes into the same commit.
    Status saveWith(Home& home, Keepsakes keepsakes, const std::function<Status(Database&)>& also = {}) const;
};

/// What has gone into the album.
struct Find {
    Species species;
    double length = 0;
    AlbumEntry before;
};

/// Saves `keepsakes` with one more of that in its album.
Result<Find> addToAlbum(Home& home, Keepsakes keepsakes, Find find, const QString& friendId, Kindness kindness);
QJsonObject report(const Find& find);

struct RecordCatch {
    Species species;
    double length = 0;
    QString friendId;

    Result<Find> run(const Context& context) const;
};

Command albumCommand();

} // namespace petyard
