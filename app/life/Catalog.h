#pragma once

#include "core/Pet.h"
#include "core/Result.h"
#include "core/Scenery.h"
#include "core/Toys.h"

#include <QHash>
#include <QRandomGenerator>

namespace petyard {

enum class Chapter { Fish, Bugs, Flowers, Trees, Treasures, Visitors };

template <>
struct Names<Chapter> {
    static constexpr std::array words{"fish", "bugs", "flowers", "trees", "treasures", "visitors"};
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

/// Something to put on the lawn: a festival's gift, a decoration, or a tree.
struct GiftKind {
    QString id;
    QString name;
    std::optional<Festival> festival;
    std::optional<Season> season; ///< In any other, it is out of sight.
    double width = 100;           ///< In the painting's units.
    double seatHeight = 0;        ///< Above 0 for one that friends sit on.
    bool isTree = false;
    bool isFromFarm = false;
    QString clip; ///< What friends do on it, if they do not just sit.
};

/// What a pet likes best.
struct Tastes {
    Snack snack = Snack::Biscuit;
    QString flower;
};

/// The yard's content, from `catalog.json`.
class Catalog {
public:
    static Result<Catalog> load(const QString& path);

    QList<Species> chapter(Chapter which) const;
    const QList<GiftKind>& gifts() const { return m_gifts; }
    /// Null for a kind that this release does not know.
    const Species* find(Chapter which, const QString& id) const;
    const Species* pictured(const QString& picture) const;
    const GiftKind* gift(const QString& id) const;
    /// A companion's own, or else ones that follow from the pet's name.
    Tastes tastesOf(const Pet& pet) const;
    /// Takes the words of the same catalogue in another language. What points into this one stays valid.
    void takeWords(const Catalog& other);

    /// One of those that are about, the common ones more often.
    const Species* draw(Chapter which, const Scenery& scenery, QRandomGenerator& random) const;

private:
    QList<Species> m_species;
    QList<GiftKind> m_gifts;
    QHash<QString, Tastes> m_tastes;
};

} // namespace petyard
