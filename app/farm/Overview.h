#pragma once

#include "farm/GoalViews.h"
#include "farm/HorseViews.h"
#include "farm/trade/TradeViews.h"

// All that the window's panel shows: the views of the commands, and the lists that its pages pick from them.
namespace petyard::farm {

struct Overview {
    VIEW(Overview)
    FIELD(petyard::farm::StatusView, status)
    FIELD(QList<petyard::farm::PetView>, pets)
    FIELD(petyard::farm::StallView, stall)
    FIELD(petyard::farm::HerdView, herd)
    FIELD(petyard::farm::RoadsView, roads)
    FIELD(petyard::farm::GoalView, goal)
    FIELD(QList<petyard::farm::GoalView>, openGoals)
    FIELD(QList<petyard::farm::GoalView>, reachedGoals)
    FIELD(QList<petyard::farm::RequestView>, board)
    FIELD(petyard::farm::FairView, fair)
    FIELD(QList<petyard::farm::FindView>, collection)
    FIELD(petyard::farm::TallyView, tally)
    FIELD(QList<petyard::farm::FigureView>, chain)
    FIELD(QList<petyard::farm::RowView>, outings)
    FIELD(QList<petyard::farm::ProjectView>, whoIsOut)
    FIELD(QList<petyard::farm::NeighbourView>, neighbours)
    FIELD(QList<petyard::farm::OfferView>, offers)
    FIELD(petyard::farm::DepotView, depot)
    FIELD(QList<petyard::farm::CapView>, caps)
    FIELD(petyard::farm::CapView, groomCap)
    FIELD(petyard::farm::StewardView, steward)
    /// Anyone, and each neighbour.
    FIELD(QList<petyard::farm::RowView>, partners)
    /// Coins, and every good.
    FIELD(QList<petyard::farm::RowView>, tradables)
    /// The produce that the farm has had.
    FIELD(QList<petyard::farm::RowView>, knownProduce)
    FIELD(QList<petyard::farm::PetView>, escorts)
    FIELD(bool, evening)
    /// The urgent ones first.
    FIELD(QList<petyard::farm::NoteView>, today)
    FIELD(QList<petyard::farm::NoteView>, yesterday)
    FIELD(QList<petyard::farm::PetView>, friends)
    FIELD(QList<petyard::farm::PetView>, trainedHorses)
    FIELD(QList<petyard::farm::HorseForSaleView>, maresForSale)
    FIELD(QList<petyard::farm::HorseForSaleView>, stallionsForSale)
    FIELD(QList<petyard::farm::RoadView>, closedRoads)
    FIELD(QList<petyard::farm::GoodView>, packable)
    /// The kinds of produce in the store.
    FIELD(QList<petyard::farm::RowView>, produce)
    FIELD(QList<petyard::farm::RowView>, jobs)
    FIELD(QList<petyard::farm::RowView>, professions)
    FIELD(bool, canChoosePet)
    /// Who is suggested for a trip, and whether with a cart.
    FIELD(QStringList, usualTeam)
    FIELD(bool, usualCart)
    FIELD(int, mostMood)
    FIELD(int, mostFriendship)

    /// Empty if there is none.
    Q_INVOKABLE petyard::farm::PetView pet(const QString& id) const;
    Q_INVOKABLE petyard::farm::OfferView offer(const QString& id) const;
    Q_INVOKABLE QString tradableName(const QString& id) const;
    Q_INVOKABLE petyard::farm::StopView stop(const QString& id) const;
    Q_INVOKABLE QList<petyard::farm::HorseForSaleView> forSale(const QStringList& ids) const;
    Q_INVOKABLE QStringList produceBut(const QStringList& leftOut) const;
};

Overview overviewOf(const Farm& farm);

} // namespace petyard::farm
