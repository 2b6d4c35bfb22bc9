#pragma once

#include "farm/PetViews.h"

// The herd and the roads, as `--json` prints them and the window shows them.
namespace petyard::farm {

struct ProjectView {
    VIEW(ProjectView)
    FIELD(QString, id)
    FIELD(QString, aim)
    FIELD(QString, name)
    FIELD(int, daysLeft)
    FIELD(double, progress)
    FIELD(bool, paused)
    FIELD(QString, summary)
};

/// One of the supplier's.
struct HorseForSaleView {
    VIEW(HorseForSaleView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(bool, mare)
    FIELD(QString, sheet)
    FIELD(int, price)
    FIELD(int, strength)
    FIELD(int, agility)
    FIELD(int, intellect)
    FIELD(QString, summary)
};

struct StepView {
    VIEW(StepView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(bool, done)
};

struct HerdView {
    VIEW(HerdView)
    FIELD(bool, husbandry)
    FIELD(QList<petyard::farm::PetView>, horses)
    FIELD(int, places)
    FIELD(int, placesTaken)
    FIELD(int, feed)
    /// Null while no horse eats.
    FIELD(QVariant, feedDays)
    FIELD(int, water)
    FIELD(QList<petyard::farm::ProjectView>, projects)
    FIELD(QList<petyard::farm::HorseForSaleView>, supplier)
    FIELD(QList<petyard::farm::StepView>, journey)
    FIELD(QString, summary)
    /// What is left to study.
    FIELD(QList<petyard::farm::RowView>, topics)
};

struct RoadView {
    VIEW(RoadView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(QString, from)
    FIELD(QString, to)
    FIELD(int, minutes)
    NULLABLE_FIELD(QString, closedBy)
    FIELD(QString, summary)
};

struct TripView {
    VIEW(TripView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(QString, destination)
    FIELD(QStringList, team)
    FIELD(QStringList, horses)
    NULLABLE_FIELD(QString, cart)
    FIELD(QString, leg)
    FIELD(QString, from)
    FIELD(QString, to)
    FIELD(double, progress)
    FIELD(int, minutesLeft)
    FIELD(petyard::farm::Stock, cargo)
    FIELD(int, coins)
    FIELD(bool, assisted)
    NULLABLE_FIELD(QString, escort)
    FIELD(petyard::farm::Stock, crate)
    FIELD(bool, detour)
    FIELD(bool, heldUp)
    FIELD(bool, wantsRelief)
    FIELD(QString, summary)
    WINDOW_FIELD(bool, canTurnBack)
};

struct ScheduleView {
    VIEW(ScheduleView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(int, roundsLeft)
    FIELD(int, nextDay)
    FIELD(bool, waiting)
    FIELD(bool, upkeep)
    FIELD(petyard::farm::Stock, prices)
    FIELD(QString, summary)
};

struct CartView {
    VIEW(CartView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(int, wear)
    FIELD(bool, out)
    FIELD(bool, lent)
    FIELD(QString, summary)
    WINDOW_FIELD(bool, canBeRepaired)
};

struct StopView {
    VIEW(StopView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(petyard::farm::Stock, prices)
    FIELD(QString, summary)
};

struct RoadsView {
    VIEW(RoadsView)
    FIELD(QList<petyard::farm::RoadView>, roads)
    FIELD(QList<petyard::farm::TripView>, trips)
    FIELD(QList<petyard::farm::ScheduleView>, schedules)
    FIELD(QList<petyard::farm::CartView>, carts)
    FIELD(QList<petyard::farm::StopView>, stops)
    /// What lies at an outpost of the farm's own.
    FIELD(petyard::farm::Stock, outpost)
    /// Empty if it has none.
    WINDOW_FIELD(QString, outpostSummary)
};

HerdView herdOf(const Farm& farm);
RoadsView roadsOf(const Farm& farm);

} // namespace petyard::farm
