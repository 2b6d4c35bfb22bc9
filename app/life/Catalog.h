#pragma once

#include "core/Result.h"
#include "core/Scenery.h"

#include <QRandomGenerator>

namespace petyard {

enum class Chapter { Fish, Bugs, Flowers };

template <>
struct Names<Chapter> {
    static constexpr std::array words{"fish", "bugs", "flowers"};
};

/// Something for the album.
struct Species {
    Chapter chapter = Chapter::Fish;
    QString id;
    QString name;
    QString hint;
    QString note;
    QList<Season> seasons;  ///< When it is about; for a flower, when it can be sown.
    QList<TimeOfDay> times; ///< For a flower, when its bloom is open.
    int weight = 1;
    double shortest = 0; ///< A fish's length in cm.
    double longest = 0;
    int hours = 0;       ///< That a watered flower takes to bloom.
    bool crawls = false; ///< A bug that keeps to the ground.

    /// Its file in `things/`, without the ending.
    QString picture() const;
};

struct GiftKind {
    QString id;
    QString name;
    Festival festival = Festival::Blossom;
};

/// The yard's content, from `catalog.json`.
class Catalog {
public:
    static Result<Catalog> load(const QString& path);

    QList<Species> chapter(Chapter which) const;
    const QList<GiftKind>& gifts() const { return m_gifts; }
    /// Null for a kind that this release does not know.
    const Species* find(Chapter which, const QString& id) const;
    const GiftKind* gift(const QString& id) const;

    /// One of those that are about, the common ones more often.
    const Species* draw(Chapter which, const Scenery& scenery, QRandomGenerator& random) const;

private:
    QList<Species> m_species;
    QList<GiftKind> m_gifts;
};

} // namespace petyard
