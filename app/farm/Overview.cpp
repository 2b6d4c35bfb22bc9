#include "farm/Overview.h"

#include "farm/Labels.h"

namespace petyard::farm {
namespace {

constexpr int usualTeamSize = 2;

template <typename Enum>
QList<RowView> choicesOf()
{
    QList<RowView> choices;
    for (const QString& id : namesOf<Enum>())
        choices.append({id, labelOf(*fromName<Enum>(id)), noteOn(*fromName<Enum>(id))});
    return choices;
}

template <typename View>
View oneWithId(const QList<View>& views, const QString& id)
{
    const View* found = withId(views, id);
    return found != nullptr ? *found : View();
}

} // namespace

PetView Overview::pet(const QString& id) const
{
    return oneWithId(pets, id);
}

OfferView Overview::offer(const QString& id) const
{
    return oneWithId(offers, id);
}

QString Overview::tradableName(const QString& id) const
{
    return oneWithId(tradables, id).name;
}

StopView Overview::stop(const QString& id) const
{
    return oneWithId(roads.stops, id);
}

QList<HorseForSaleView> Overview::forSale(const QStringList& ids) const
{
    return only(herd.supplier, [&ids](const HorseForSaleView& horse) { return ids.contains(horse.id); });
}

QStringList Overview::produceBut(const QStringList& leftOut) const
{
    QStringList ids;
    for (const RowView& good : produce) {
        if (!leftOut.contains(good.id))
            ids.append(good.id);
    }
    return ids;
}

Overview overviewOf(const Farm& farm)
{
    const QList<GoalView> goals = goalViewsOf(farm);
    Overview view{.status = statusOf(farm),
                  .pets = petsOf(farm),
                  .stall = stallOf(farm),
                  .herd = herdOf(farm),
                  .roads = roadsOf(farm),
                  .goal = viewOf(nextGoal(farm)),
                  .openGoals = only(goals, std::not_fn(&GoalView::done)),
                  .reachedGoals = only(goals, &GoalView::done),
                  .board = boardOf(farm),
                  .fair = fairOf(farm),
                  .collection = collectionOf(farm),
                  .tally = tallyOf(farm),
                  .chain = chainOf(farm),
                  .neighbours = neighboursOf(farm),
                  .offers = offersOf(farm),
                  .depot = depotOf(farm),
                  .caps = capsOf(farm),
                  .groomCap = oneWithId(capsOf(farm), "groom-coins"),
                  .steward = stewardOf(farm),
                  .partners = {{"anyone", Text::tr("Anyone")}},
                  .tradables = {{"coins", Text::tr("Coins")}},
                  .evening = farm.minute >= farm.rules->care.coldFrom,
                  .jobs = choicesOf<Job>(),
                  .professions = choicesOf<Profession>().mid(1),
                  .canChoosePet = farm.countAt(Spot::Porch) == 0,
                  .mostMood = farm.rules->care.mostMood,
                  .mostFriendship = farm.rules->care.mostFriendship};
    for (const NoteView& note : reportOf(farm)) {
        if (note.day == farm.day)
            view.today.append(note);
        else if (!note.morning)
            view.yesterday.append(note);
    }
    std::ranges::stable_sort(view.today, std::greater(), &NoteView::urgent);
    for (const Aim outing : {Aim::Explore, Aim::Scout, Aim::Errand})
        view.outings.append({nameOf(outing), labelOf(outing), noteOn(outing)});
    view.whoIsOut = only(view.herd.projects,
                         [&view](const ProjectView& each) { return withId(view.outings, each.aim) != nullptr; });
    for (const Good& good : farm.rules->goods) {
        if (good.sort != Sort::Gear)
            view.tradables.append({good.id, good.name});
        if (starsOf(farm, good.id) > 0)
            view.knownProduce.append({good.id, good.name});
    }
    for (const NeighbourView& neighbour : std::as_const(view.neighbours))
        view.partners.append({neighbour.id, neighbour.name});
    view.escorts =
        only(view.pets, [](const PetView& each) { return each.isFriend || each.place == nameOf(Spot::Porch); });
    view.friends = only(view.pets, &PetView::isFriend);
    view.trainedHorses = only(view.pets, [](const PetView& each) { return each.horse.trained || each.horse.schooled; });
    view.maresForSale = only(view.herd.supplier, &HorseForSaleView::mare);
    view.stallionsForSale = only(view.herd.supplier, std::not_fn(&HorseForSaleView::mare));
    view.closedRoads = only(view.roads.roads, [](const RoadView& road) { return !road.closedBy.isEmpty(); });
    for (const GoodView& good : std::as_const(view.stall.store)) {
        if (good.sort == nameOf(Sort::Supply))
            view.packable.append(good);
        else if (good.sort == nameOf(Sort::Produce) && withId(view.produce, good.good) == nullptr)
            view.produce.append({good.good, good.goodName});
    }
    for (const PetView& hand : view.friends.mid(0, usualTeamSize))
        view.usualTeam.append(hand.id);
    view.usualCart = view.usualTeam.size() == usualTeamSize && !farm.carts.empty();
    return view;
}

} // namespace petyard::farm
