#include "ui/farm/Residents.h"

#include "farm/Chores.h"
#include "farm/Guide.h"
#include "farm/Horses.h"
#include "farm/PetViews.h"
#include "farm/Stock.h"

namespace petyard::plan {
namespace {

using Manner = Role::Manner;

QRectF around(QPointF spot)
{
    return {spot + QPointF(-52, 2), QSizeF(8, 8)};
}

/// A team is seen setting off, and waiting at the gate.
bool isOutOfSight(const farm::Farm& farm, const QString& id)
{
    const farm::Trip* trip = farm.tripOf(id);
    return trip != nullptr && trip->leg != farm::Leg::Gate && trip->minutes > 0;
}

void addResident(Cast& cast, const Role& role, const farm::Creature& creature, Resident resident)
{
    for (const auto& [id, piece] : creature.gear.asKeyValueRange()) {
        if (piece.shown)
            resident.shownGear.append(id);
    }
    resident.id = creature.id;
    resident.across = role.cellWidth;
    resident.isFriend = role.sheet.isEmpty();
    cast.roles.append(role);
    cast.residents.append(resident);
}

QRectF rangeOf(const farm::Animal& animal)
{
    using enum farm::Spot;
    const QMap<farm::Spot, QRectF> ranges{{Wandering, byTheGate}, {Coop, coopPen},    {Barn, barnPen},
                                          {Porch, porch},         {Paddock, paddock}, {Stable, stableFront},
                                          {Road, roadEnd}};
    return animal.outside ? meadow : ranges[animal.place];
}

/// With the next thing that the animal wants.
Resident residentOf(const farm::Farm& farm, const farm::Animal& animal)
{
    if (animal.place == farm::Spot::Wandering)
        return {{Text::tr("Adopt %1").arg(animal.name), FarmOrders::adopt(animal.id)}, "home"};
    if (canBeHarvested(farm, animal)) {
        const farm::Item item = farm::Item::of(*farm.rules, animal.produce.first());
        return {{Text::tr("Collect from %1: %2").arg(animal.name, item.name()), FarmOrders::harvest(animal.id)},
                item.good->id};
    }
    if (needsTending(farm, animal))
        return {{Text::tr("Feed and water %1").arg(animal.name), FarmOrders::tend(animal.id)}, "feed"};
    if (canBePetted(farm, animal))
        return {{Text::tr("Pet %1").arg(animal.name), FarmOrders::pet(animal.id)}, "heart"};
    return {showing(animal.name, "pet", animal.id), animal.hunger > 0 && !animal.fed ? "hay" : ""};
}

void addAnimal(Cast& cast, const farm::Farm& farm, const farm::Animal& animal, QString& guide)
{
    // Each sheet fills its cell, so the species' sizes are set here.
    static const QMap<QString, double> widths{{"hen", 72},  {"duck", 72}, {"cow", 134}, {"goat", 106}, {"sheep", 108},
                                              {"pig", 106}, {"cat", 72},  {"dog", 88},  {"horse", 164}};
    const bool sleeps = farm.minute >= farm.rules->care.bedtime && animal.place != farm::Spot::Road;
    const bool grazes = animal.outside || (animal.fed && animal.place != farm::Spot::Porch);
    Resident resident = residentOf(farm, animal);
    const farm::Action* wanted = resident.use.order.order.action;
    resident.pointed = animal.isLivestock() && wanted != nullptr && wanted->name == guide;
    // The guide points at one animal only.
    if (resident.pointed)
        guide.clear();
    addResident(cast,
                {.id = animal.id,
                 .sheet = sheetOf(farm, animal),
                 .cellWidth = widths[animal.kind],
                 .range = rangeOf(animal),
                 .manner = sleeps   ? Manner::Sleep
                           : grazes ? Manner::Graze
                                    : Manner::Potter},
                animal, resident);
}

void sendToLastChore(const farm::Farm& farm, const farm::Hand& hand, Role& role)
{
    const QMap<QString, QPointF> spots{{"coop", coopTrough + QPointF(0, 20)},
                                       {"barn", barnTrough + QPointF(-20, 20)},
                                       {"bowl", bowl},
                                       {"well", well + QPointF(0, 10)}};
    if (hand.seenAt.startsWith(u"grass-"))
        role.range = around(patchAt(farm, hand.seenAt.section('-', 1).toInt()));
    else if (spots.contains(hand.seenAt))
        role.range = around(spots[hand.seenAt]);
    else
        role.beside = hand.seenAt;
}

void addHand(Cast& cast, const farm::Farm& farm, const farm::Hand& hand)
{
    struct Post {
        QRectF range;
        Manner manner;
        const char* tool;
    };
    // In the order of `Job`.
    static const std::array posts{Post{track, Manner::Potter, ""},
                                  Post{track, Manner::Potter, "hay"},
                                  Post{hedges, Manner::Search, "meal"},
                                  Post{meadow, Manner::Search, "scythe"},
                                  Post{{pasture - QPointF(70, -2), QSizeF(140, 8)}, Manner::Search, "feed"},
                                  Post{paddock, Manner::Potter, "water"},
                                  Post{track, Manner::Jump, "compost"},
                                  Post{track, Manner::Run, ""},
                                  Post{around(well + QPointF(0, 30)), Manner::Read, "book"}};
    const farm::WorkRules& work = farm.rules->work;
    const bool ails = hand.sickDays > 0 || hand.hurtDays > 0;
    const bool isOnShift =
        !ails && farm.minute >= work.shiftStarts && farm.minute < work.shiftStarts + work.shiftHours * farm::hour;
    const farm::Project* project = farm.projectOf(hand.id);
    const farm::Job job = project == nullptr         ? hand.job
                          : project->horse.isEmpty() ? farm::Job::Intellect
                                                     : farm::Job::Groom;
    const bool travels = farm.tripOf(hand.id) != nullptr;
    const Post& post = posts.at(static_cast<size_t>(isOnShift && !travels ? job : farm::Job::Rest));
    Role role{.id = hand.id,
              .cellWidth = 104,
              .range = travels ? roadEnd : post.range,
              .manner = ails ? Manner::Ail : post.manner};
    if (!travels)
        sendToLastChore(farm, hand, role);
    const char* badge = ails                            ? "medicine"
                        : hand.hunger >= work.needWarns ? "meal"
                        : hand.thirst >= work.needWarns ? "water"
                                                        : "";
    addResident(cast, role, hand, {showing(hand.name, "pet", hand.id), badge, post.tool});
}

} // namespace

Cast castOf(const farm::Farm& farm)
{
    Cast cast;
    QString guide = guideStep(farm).value_or(farm::Step()).id;
    for (const farm::Animal& animal : farm.animals) {
        if ((animal.isOwned() || animal.place == farm::Spot::Wandering) && !isOutOfSight(farm, animal.id))
            addAnimal(cast, farm, animal, guide);
    }
    for (const farm::Hand& hand : farm.hands) {
        const bool hasWork = hand.id == farm.active || hand.job != farm::Job::Rest ||
                             farm.projectOf(hand.id) != nullptr || farm.tripOf(hand.id) != nullptr;
        if (!hand.away && hasWork && !isOutOfSight(farm, hand.id))
            addHand(cast, farm, hand);
    }
    return cast;
}

} // namespace petyard::plan
