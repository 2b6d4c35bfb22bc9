#pragma once

#include "farm/Words.h"

#include <QMap>

// Friends and animals, as the record has them.
namespace petyard::farm {

/// Counts by good, such as `hay` or `large-egg:gold`. A count is never zero.
using Stock = QMap<QString, int>;

/// Health, hunger, thirst and energy run from 0 to this.
constexpr int full = 100;

struct Piece {
    bool works = true;
    bool shown = true;

    bool operator==(const Piece&) const = default;
};

struct Creature {
    QString id;
    QString name;
    int health = full;
    int hunger = 0;
    int thirst = 0;
    int energy = full;
    int mood = 0;
    int sickDays = 0;
    int hurtDays = 0;
    int strength = 0;
    int agility = 0;
    int intellect = 0;
    QMap<QString, Piece> gear;

    bool uses(const QString& piece) const { return gear.contains(piece) && gear[piece].works; }
    bool operator==(const Creature&) const = default;
};

inline constexpr std::array allStats{&Creature::strength, &Creature::agility, &Creature::intellect};

/// A friend, as the farm knows them. The id is the friend's.
struct Hand : Creature {
    bool away = false;    ///< Dismissed.
    bool deleted = false; ///< They still bring the cart home.
    Job job = Job::Rest;
    int practice = 0; ///< Hours toward the next point of a stat.
    int xp = 0;
    Profession profession = Profession::None;
    bool knowsHorses = false;
    Stock bag;
    QString seenAt; ///< What they last worked on: an animal's id, a house, or a patch as `grass-N`.
};

struct Animal : Creature {
    QString kind;
    Spot place = Spot::Gone;
    QString origin; ///< stall, hatched, adopted, chosen, supplier, born or barn-born.
    QString owner;  ///< The friend whose profession counts for its produce.
    int friendship = 0;
    int age = 0;
    int sinceProduce = 0;
    QStringList produce; ///< Waiting to be harvested. Only what is laid piles up.
    bool outside = false;
    bool petted = false;
    bool isNew = false; ///< It came too late in the day to miss a petting.
    bool fed = false;
    bool watered = false;
    int until = 0; ///< The day on which a wanderer leaves, or from which a mare may breed again.
    QString coat;
    bool mare = false;
    bool trained = false;
    QString dam;
    QString sire;
    bool schooled = false; ///< It has had the riding course.
    bool nursed = false;
    bool treated = false;
    int dueDay = 0; ///< Of a barn animal's young, or 0.

    bool isOwned() const { return place >= Spot::Coop && place <= Spot::Road; }
    bool isLivestock() const { return place == Spot::Coop || place == Spot::Barn; }
    bool isStabled() const { return place == Spot::Paddock || place == Spot::Stable; }
    bool isHorse() const { return kind == u"horse"; }
    bool operator==(const Animal&) const = default;
};

} // namespace petyard::farm
