#pragma once

#include "farm/Views.h"

// Friends and animals, as `farm pets` prints them and the window shows them.
namespace petyard::farm {

struct GearView {
    VIEW(GearView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(QString, summary)
    FIELD(bool, effect)
    FIELD(bool, display)
};

struct WarningView {
    VIEW(WarningView)
    FIELD(QString, kind)
    FIELD(QString, summary)
    FIELD(bool, stops)
};

struct HandView {
    VIEW(HandView)
    FIELD(bool, active)
    FIELD(bool, successor)
    FIELD(QString, job)
    FIELD(int, xp)
    FIELD(int, level)
    FIELD(QString, profession)
    FIELD(bool, knowsHusbandry)
    FIELD(bool, canChooseProfession)
    FIELD(QList<petyard::farm::GoodView>, bag)
    FIELD(int, bagWeight)
    FIELD(int, bagSpace)
    WINDOW_FIELD(QString, jobNote)
    WINDOW_FIELD(QString, professionName)
    WINDOW_FIELD(QString, professionNote)
};

struct AnimalView {
    VIEW(AnimalView)
    FIELD(QString, sheet)
    FIELD(int, age)
    FIELD(QString, placeName)
    FIELD(bool, outside)
    FIELD(QString, origin)
    NULLABLE_FIELD(QString, owner)
    FIELD(int, friendship)
    FIELD(bool, petted)
    FIELD(bool, fed)
    FIELD(int, worth)
    FIELD(bool, canPet)
    FIELD(QStringList, produce)
    FIELD(bool, needsTending)
    WINDOW_FIELD(bool, canNurse)
    /// The name of what the store has of its diet.
    WINDOW_FIELD(QString, treat)
    WINDOW_FIELD(bool, canHarvest)
    WINDOW_FIELD(bool, isLivestock)
    WINDOW_FIELD(bool, isForSale)
};

struct HorseView {
    VIEW(HorseView)
    FIELD(bool, mare)
    FIELD(bool, trained)
    FIELD(bool, schooled)
    WINDOW_FIELD(bool, isRidden)
    /// The other home, if the farm has both.
    WINDOW_FIELD(petyard::farm::RowView, otherHome)
    NULLABLE_FIELD(QString, dam)
    NULLABLE_FIELD(QString, sire)
    FIELD(QString, pedigree)
    WINDOW_FIELD(bool, isTired)
    /// Those with whom the rules would let it have a foal now.
    WINDOW_FIELD(QList<petyard::farm::RowView>, mates)
    /// If it has none, though a horse of the other sex is here.
    WINDOW_FIELD(QString, whyNoMate)
};

struct PetView {
    VIEW(PetView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(QString, kind)
    FIELD(bool, grown)
    FIELD(QString, stage)
    FIELD(QString, diet)
    FIELD(QString, place)
    FIELD(QString, summary)
    FIELD(int, health)
    FIELD(int, hunger)
    FIELD(int, thirst)
    FIELD(int, energy)
    FIELD(int, mood)
    FIELD(bool, sick)
    FIELD(bool, hurt)
    FIELD(int, strength)
    FIELD(int, agility)
    FIELD(int, intellect)
    FIELD(QList<petyard::farm::GearView>, gear)
    FIELD(QList<petyard::farm::WarningView>, warnings)
    MERGED_FIELD(petyard::farm::HandView, hand)
    MERGED_FIELD(petyard::farm::AnimalView, animal)
    MERGED_FIELD(petyard::farm::HorseView, horse)
    WINDOW_FIELD(bool, isFriend)
    WINDOW_FIELD(bool, isHorse)
    /// Every warning, a line each.
    WINDOW_FIELD(QString, cautions)
    /// The first warning that asks for care.
    WINDOW_FIELD(QString, worry)
    /// What the store has that it could put on.
    WINDOW_FIELD(QList<petyard::farm::GoodView>, spareGear)
};

/// The user's own alone: no wanderer, and none of the supplier's.
QList<PetView> petsOf(const Farm& farm);
PetView petOf(const Farm& farm, const QString& id);
/// The name of its sheet in `assets/scenery/animals`.
QString sheetOf(const Farm& farm, const Animal& animal);

} // namespace petyard::farm
