#include "ui/farm/Residents.h"

#include "core/ClipNames.h"
#include "farm/Chores.h"
#include "farm/Fitness.h"
#include "farm/Guide.h"
#include "farm/Health.h"
#include "farm/Horses.h"
#include "farm/PetViews.h"
#include "farm/Stock.h"

namespace petyard::plan {
namespace {

using farm::withId;
using Manner = Role::Manner;

QRectF around(QPointF spot)
{
    return {spot + QPointF(-52, 2), QSizeF(8, 8)};
}

QRectF at(QPointF spot)
{
    return {spot, QSizeF(1, 1)};
}

/// One of `count` equal stretches of a row, with some room left between them.
QRectF stretchOf(const QRectF& row, qsizetype index, qsizetype count)
{
    const double width = row.width() / static_cast<double>(count);
    const double margin = std::min(0.35 * width, 45.0);
    return {row.left() + width * static_cast<double>(index) + margin, row.top(), width - 2 * margin, row.height()};
}

/// Those who share its house, and are in or out as it is.
QStringList companyOf(const farm::Farm& farm, const farm::Animal& animal)
{
    QStringList ids;
    for (const farm::Animal& other : farm.animals) {
        if (other.place == animal.place && other.outside == animal.outside)
            ids.append(other.id);
    }
    return ids;
}

constexpr int penPlaces(farm::Spot house)
{
    return house == farm::Spot::Coop ? 3 : 2;
}

bool isOnlySeenIndoors(const farm::Farm& farm, const farm::Animal& animal)
{
    return animal.isLivestock() && !animal.outside &&
           companyOf(farm, animal).indexOf(animal.id) >= penPlaces(animal.place);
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

/// Each has a stretch of its own, so that a full farm is no heap.
QRectF rangeOf(const farm::Farm& farm, const farm::Animal& animal, bool isInside)
{
    using enum farm::Spot;
    constexpr int roomyMeadow = 9;
    const QStringList company = companyOf(farm, animal);
    const qsizetype index = company.indexOf(animal.id);
    const auto inTwoRows = [&](const QRectF& back, const QRectF& front) {
        return stretchOf(index % 2 == 0 ? back : front, index / 2, (company.size() + 1 - index % 2) / 2);
    };
    if (isInside)
        return inTwoRows({230, 672, 860, 20}, {190, 800, 860, 16});
    // Birds leave a crowded meadow to the big animals.
    if (animal.outside && animal.place == Coop && company.size() + farm.countAt(Barn) <= roomyMeadow)
        return stretchOf({215, 716, 490, 16}, index, company.size());
    if (animal.outside)
        return animal.place == Coop ? inTwoRows({215, 528, 490, 16}, {250, 846, 350, 16})
                                    : inTwoRows({200, 676, 530, 16}, {190, 752, 550, 16});
    if (animal.isLivestock())
        return stretchOf(animal.place == Coop ? coopPen : barnPen, index,
                         std::min<qsizetype>(company.size(), penPlaces(animal.place)));
    if (animal.place == Paddock)
        return inTwoRows({820, 720, 320, 24}, {860, 806, 230, 16});
    return animal.place == Stable  ? stretchOf(stableFront, index, company.size())
           : animal.place == Porch ? porch
                                   : byTheGate;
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
    if (canBeNursed(farm, animal))
        return {{Text::tr("Nurse %1").arg(animal.name), FarmOrders::nurse(animal.id)}, "medicine"};
    if (needsTending(farm, animal))
        return {{Text::tr("Feed and water %1").arg(animal.name), FarmOrders::tend(animal.id)}, "feed"};
    if (canBePetted(farm, animal))
        return {{Text::tr("Pet %1").arg(animal.name), FarmOrders::pet(animal.id)}, "heart"};
    if (farm.mount == animal.id)
        return {{Text::tr("Get off the horse"), FarmOrders::dismount()}};
    if (animal.place == farm::Spot::Stable && animal.schooled && animal.uses("saddle"))
        return {{Text::tr("Ride %1").arg(animal.name), FarmOrders::ride(animal.id)}};
    return {showing(animal.name, "pet", animal.id), animal.hunger > 0 && !animal.fed && !animal.outside ? "hay" : ""};
}

/// Each sheet fills its cell, so the species' sizes are set here.
double widthOf(const farm::Animal& animal)
{
    static const QMap<QString, double> widths{{"hen", 72},  {"duck", 72}, {"cow", 134}, {"goat", 106}, {"sheep", 108},
                                              {"pig", 106}, {"cat", 72},  {"dog", 88},  {"horse", 164}};
    return widths[animal.kind];
}

constexpr double friendsWidth = 104;

void seatRider(Cast& cast, const QString& rider, const QString& horse)
{
    cast.roles.append(
        {.id = rider, .cellWidth = 0.85 * friendsWidth, .range = track, .beside = horse, .manner = Manner::Ride});
    withId(cast.residents, horse)->rider = rider;
}

void sendToLastChore(const farm::Farm& farm, const farm::Hand& hand, Role& role)
{
    const QMap<QString, QPointF> spots{{"coop", coopTrough + QPointF(0, 20)},
                                       {"barn", barnTrough + QPointF(-20, 20)},
                                       {"bowl", bowl},
                                       {"well", well + QPointF(0, 10)}};
    const farm::Animal* animal = withId(farm.animals, hand.seenAt);
    const QString place = animal != nullptr && isOnlySeenIndoors(farm, *animal) ? nameOf(animal->place) : hand.seenAt;
    role.chore = place.isEmpty() ? QString() : spots.contains(place) ? clips::hold : clips::play;
    if (place.startsWith(u"grass-"))
        role.range = around(patchAt(farm, place.section('-', 1).toInt()));
    else if (spots.contains(place))
        role.range = around(spots[place]);
    else if (lots.contains(place))
        role.range = around({lots[place].spot.x(), std::clamp(lots[place].spot.y() + 16, 500.0, 860.0)});
    else if (place != role.id)
        role.beside = place;
}

void addAnimal(Cast& cast, const farm::Farm& farm, const farm::Animal& animal, const Viewpoint& viewpoint)
{
    constexpr qsizetype roomyHerd = 6;
    const bool isInside = viewpoint.inside.has_value();
    const bool grazes = animal.outside || (animal.fed && animal.place != farm::Spot::Porch);
    const bool isCrowded =
        animal.isLivestock() && companyOf(farm, animal).size() > roomyHerd && (animal.outside || isInside);
    const double nearness = !isInside ? 1 : animal.place == farm::Spot::Coop ? 2 : 1.65;
    Role role{.id = animal.id,
              .sheet = sheetOf(farm, animal),
              .cellWidth = widthOf(animal) * nearness * (isCrowded ? 0.86 : 1),
              .range = rangeOf(farm, animal, isInside),
              .manner = farm.minute >= farm.rules->care.bedtime || animal.sickDays > 0 ? Manner::Sleep
                        : grazes                                                       ? Manner::Graze
                                                                                       : Manner::Potter};
    if (animal.place == farm::Spot::Porch && std::ranges::any_of(farm.projects, &farm::Project::isOuting)) {
        role.range = at(inTheWoods);
        role.pace = hurryingPace;
        return addResident(cast, role, animal, {});
    }
    const bool isRidden = farm.mount == animal.id;
    if (isRidden) {
        role.manner = Manner::Potter;
        role.range = at(viewpoint.rideGoal.value_or(roadStart - QPointF(140, 10)));
        if (!viewpoint.rideGoal)
            sendToLastChore(farm, *withId(farm.hands, farm.active), role);
        role.chore.clear();
        role.pace = hurryingPace * farm.rules->travel.horseSpeed;
    }
    if (isRidden || (animal.gear.contains("saddle") && animal.gear["saddle"].shown))
        role.sheet += "-saddled";
    addResident(cast, role, animal, residentOf(farm, animal));
    if (isRidden)
        seatRider(cast, farm.active, animal.id);
}

/// In single file on the road: the one who leads, the horse, the cart, and whoever follows.
void addTeam(Cast& cast, const farm::Farm& farm, const farm::Trip& trip, bool isComingIn)
{
    constexpr double teamPace = 110;
    constexpr double longestTeam = 800;
    constexpr double cartLength = 110;
    const farm::Party& party = trip.party;
    QStringList file = party.rides() ? QStringList() : party.team;
    file.insert(party.horse.isEmpty() || party.rides() ? 0 : 1, party.horse);
    file += trip.fetched + QStringList{party.escort};
    const QString puller = party.cart.isEmpty() ? QString() : party.horse.isEmpty() ? party.team.value(0) : party.horse;
    double behind = 0;
    for (const QString& id : std::as_const(file)) {
        const farm::Animal* animal = withId(farm.animals, id);
        const farm::Creature* creature =
            animal != nullptr ? static_cast<const farm::Creature*>(animal) : withId(farm.hands, id);
        // A team that has come in may have set off again.
        if (creature == nullptr || withId(cast.roles, id) != nullptr)
            continue;
        Role role{.id = id, .cellWidth = animal != nullptr ? widthOf(*animal) : friendsWidth, .pace = teamPace};
        behind += 0.44 * role.cellWidth;
        const QPointF offset(behind, 0);
        role.range =
            at(isComingIn ? roadStart + offset - QPointF(80, 0) : downTheRoad - offset + QPointF(longestTeam, 0));
        if (isComingIn || trip.minutes == 0)
            role.entrance = isComingIn ? downTheRoad + offset - QPointF(140, 0) : roadStart - offset + QPointF(100, 0);
        behind += 0.44 * role.cellWidth + (id == puller ? cartLength : 0);
        Resident resident = !isComingIn         ? Resident()
                            : animal != nullptr ? residentOf(farm, *animal)
                                                : Resident{showing(creature->name, "pet", id)};
        if (id == puller)
            resident.cart = isComingIn && trip.leg != farm::Leg::Gate ? "farm/cart" : "farm/cart-loaded";
        if (animal != nullptr)
            role.sheet = sheetOf(farm, *animal) + (id != party.horse ? "" : party.rides() ? "-saddled" : "-harnessed");
        addResident(cast, role, *creature, resident);
        if (id == party.horse && party.rides() && withId(cast.roles, party.team.first()) == nullptr)
            seatRider(cast, party.team.first(), id);
    }
}

void addHand(Cast& cast, const farm::Farm& farm, const farm::Hand& hand, bool isInside)
{
    struct Post {
        QRectF range;
        Manner manner;
        const char* tool;
    };
    // In the order of `Job`.
    static const std::array posts{Post{track, Manner::Potter, ""},
                                  Post{track, Manner::Carry, "hay"},
                                  Post{hedges, Manner::Search, "meal"},
                                  Post{meadow, Manner::Work, "scythe"},
                                  Post{{pasture - QPointF(70, -2), QSizeF(140, 8)}, Manner::Work, "feed"},
                                  Post{paddock, Manner::Carry, "water"},
                                  Post{hedges, Manner::Carry, "water"},
                                  Post{track, Manner::Work, "hammer"},
                                  Post{track, Manner::Jump, "compost"},
                                  Post{track, Manner::Run, ""},
                                  Post{around(well + QPointF(0, 30)), Manner::Read, "book"}};
    const farm::WorkRules& work = farm.rules->work;
    const bool ails = hand.sickDays > 0 || hand.hurtDays > 0;
    const bool isOnShift =
        !ails && farm.minute >= work.shiftStarts && farm.minute < work.shiftStarts + work.shiftHours * farm::hour;
    const farm::Project* project = farm.projectOf(hand.id);
    if (project != nullptr && project->isOuting())
        return addResident(cast, {.id = hand.id, .cellWidth = friendsWidth, .range = at(inTheWoods)}, hand, {});
    const farm::Job job = project == nullptr         ? hand.job
                          : project->horse.isEmpty() ? farm::Job::Intellect
                                                     : farm::Job::Groom;
    const Post& post = posts.at(static_cast<size_t>(isOnShift ? job : farm::Job::Rest));
    Role role{.id = hand.id,
              .cellWidth = friendsWidth * (isInside ? 1.6 : 1),
              .range = post.range,
              .manner = ails                                           ? Manner::Ail
                        : farm.isNight()                               ? Manner::Sleep
                        : hand.energy < work.energyWarns && !isOnShift ? Manner::Sit
                                                                       : post.manner};
    if (isInside) {
        role.range = at({340, 600});
        role.chore = clips::play;
        role.beside = withId(cast.roles, hand.seenAt) != nullptr ? hand.seenAt : QString();
    } else if (isOnShift && job == farm::Job::Builder && !farm.sites.empty()) {
        farm::Hand atSite = hand;
        atSite.seenAt = farm.sites.front().id;
        sendToLastChore(farm, atSite, role);
    } else {
        sendToLastChore(farm, hand, role);
    }
    const char* badge = ails                            ? "medicine"
                        : hand.hunger >= work.needWarns ? "meal"
                        : hand.thirst >= work.needWarns ? "water"
                                                        : "";
    addResident(cast, role, hand, {showing(hand.name, "pet", hand.id), badge, post.tool});
}

/// At one animal only.
void pointForGuide(Cast& cast, const farm::Farm& farm)
{
    const QString step = guideStep(farm).value_or(farm::Step()).id;
    const auto asks = std::ranges::find_if(cast.residents, [&](const Resident& resident) {
        const farm::Action* wanted = resident.use.order.order.action;
        return wanted != nullptr && wanted->name == step && withId(farm.animals, resident.id)->isLivestock();
    });
    if (asks != cast.residents.end())
        asks->pointed = true;
}

} // namespace

Cast castOf(const farm::Farm& farm, const Viewpoint& viewpoint)
{
    Cast cast;
    const auto isCast = [&cast](const QString& id) { return withId(cast.roles, id) != nullptr; };
    if (!viewpoint.inside) {
        for (const farm::Trip& trip : farm.trips)
            addTeam(cast, farm, trip, trip.leg == farm::Leg::Gate);
        for (const farm::Trip& trip : viewpoint.homecomings)
            addTeam(cast, farm, trip, true);
    }
    for (const farm::Animal& animal : farm.animals) {
        const bool isSeen = viewpoint.inside ? animal.place == viewpoint.inside && !animal.outside
                                             : (animal.isOwned() || animal.place == farm::Spot::Wandering) &&
                                                   !isOnlySeenIndoors(farm, animal);
        if (isSeen && !isCast(animal.id))
            addAnimal(cast, farm, animal, viewpoint);
    }
    for (const farm::Hand& hand : farm.hands) {
        const bool hasWork =
            hand.job != farm::Job::Rest || farm.projectOf(hand.id) != nullptr || !hand.seenAt.isEmpty();
        const bool isSeen =
            viewpoint.inside ? hand.id == farm.active && isAtHand(farm, hand) : hand.id == farm.active || hasWork;
        if (!hand.away && isSeen && !isCast(hand.id))
            addHand(cast, farm, hand, viewpoint.inside.has_value());
    }
    pointForGuide(cast, farm);
    return cast;
}

QString wantIndoors(const farm::Farm& farm, farm::Spot house)
{
    for (const farm::Animal& animal : farm.animals) {
        if (animal.place != house || !isOnlySeenIndoors(farm, animal))
            continue;
        if (QString badge = residentOf(farm, animal).badge; !badge.isEmpty())
            return badge;
    }
    return {};
}

} // namespace petyard::plan
