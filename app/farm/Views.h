#pragma once

#include "farm/Odds.h"
#include "farm/View.h"

// The day, the stall and the books, as `--json` prints them and the window shows them.
namespace petyard::farm {

struct RowView {
    VIEW(RowView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(QString, summary)
};

struct GuideView {
    VIEW(GuideView)
    FIELD(QString, id)
    FIELD(QString, summary)
};

struct HouseView {
    VIEW(HouseView)
    FIELD(bool, open)
    FIELD(int, trough)
    FIELD(int, animals)
};

struct BedView {
    VIEW(BedView)
    FIELD(int, patch)
    FIELD(QString, name)
    FIELD(QString, crop)
    FIELD(int, daysLeft)
    FIELD(bool, watered)
    FIELD(QString, summary)
};

struct StatusView {
    VIEW(StatusView)
    FIELD(int, day)
    FIELD(QString, season)
    FIELD(QString, time)
    FIELD(bool, night)
    FIELD(QString, weather)
    FIELD(QString, summary)
    FIELD(int, coins)
    FIELD(QString, active)
    FIELD(petyard::farm::Stock, store)
    FIELD(int, silo)
    FIELD(petyard::farm::HouseView, coop)
    FIELD(petyard::farm::HouseView, barn)
    FIELD(bool, bowl)
    FIELD(QList<int>, grass)
    FIELD(QList<int>, truffles)
    FIELD(QStringList, built)
    NULLABLE_FIELD(QString, incubating)
    FIELD(QList<petyard::farm::RowView>, wanderers)
    NULLABLE_FIELD(petyard::farm::GuideView, guide)
    NULLABLE_FIELD(QString, hint)
    /// From −100 to 100.
    FIELD(int, luck)
    FIELD(bool, murky)
    NULLABLE_FIELD(QString, successor)
    NULLABLE_FIELD(QString, mount)
    FIELD(QList<petyard::farm::BedView>, beds)
    FIELD(QList<petyard::farm::RowView>, sites)
    /// The machines that are at work.
    FIELD(QList<petyard::farm::RowView>, batches)
};

struct NoteView {
    VIEW(NoteView)
    FIELD(int, id)
    FIELD(QString, name)
    FIELD(QString, summary)
    FIELD(int, day)
    FIELD(QString, time)
    FIELD(bool, morning)
    FIELD(QString, icon)
    FIELD(bool, urgent)
};

/// What a store or a bag holds of one size and grade.
struct GoodView {
    VIEW(GoodView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(QString, good)
    FIELD(QString, goodName)
    FIELD(QString, sort)
    FIELD(int, count)
    /// What the stall gives for one.
    FIELD(int, price)
    FIELD(bool, hatches)
    FIELD(QString, summary)
    WINDOW_FIELD(bool, canIncubate)
    /// How many one click sells.
    WINDOW_FIELD(int, lot)
};

struct WareView {
    VIEW(WareView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(int, price)
    FIELD(QString, summary)
    /// How many one click buys.
    WINDOW_FIELD(int, lot)
    /// For an animal or a crop: about what a day of it fetches at the stall now.
    NULLABLE_FIELD(int, earns)
    WINDOW_FIELD(QString, picture)
    WINDOW_FIELD(bool, isGift)
};

struct StallView {
    VIEW(StallView)
    FIELD(QList<petyard::farm::GoodView>, store)
    FIELD(int, weight)
    FIELD(int, space)
    FIELD(QList<petyard::farm::WareView>, animals)
    FIELD(QList<petyard::farm::WareView>, supplies)
    FIELD(QList<petyard::farm::WareView>, gear)
    FIELD(QList<petyard::farm::WareView>, buildings)
    FIELD(QList<petyard::farm::WareView>, seeds)
    FIELD(QList<petyard::farm::WareView>, decorations)
    FIELD(QList<petyard::farm::WareView>, presents)
    /// What can be sold back, and for how much.
    FIELD(QList<petyard::farm::WareView>, owned)
};

struct AccountView {
    VIEW(AccountView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(int, held)
    FIELD(petyard::farm::Stock, entries)
    FIELD(QString, summary)
};

struct MorningView {
    VIEW(MorningView)
    FIELD(int, id)
    FIELD(QString, name)
    FIELD(QString, weather)
    FIELD(int, coins)
    FIELD(int, hay)
    FIELD(int, feed)
    FIELD(int, meals)
    FIELD(QList<petyard::farm::NoteView>, notes)
    FIELD(QString, summary)
    /// The first few urgent notes, a line each.
    WINDOW_FIELD(QString, troubles)
};

struct GradesView {
    VIEW(GradesView)
    FIELD(double, regular)
    FIELD(double, silver)
    FIELD(double, gold)
    FIELD(double, iridium)
};

struct OddsView {
    VIEW(OddsView)
    FIELD(double, score)
    FIELD(double, large)
    FIELD(double, bonus)
    FIELD(petyard::farm::GradesView, grades)
};

constexpr int usualForecast = 7;
/// Supplies change hands a few at a time, since the rest may be needed.
constexpr int supplyLot = 10;

OddsView viewOf(const Odds& odds);
QList<NoteView> viewsOf(const Farm& farm, const QList<Note>& notes);
QList<GoodView> viewsOf(const Farm& farm, const Stock& stock);

StatusView statusOf(const Farm& farm);
QList<NoteView> reportOf(const Farm& farm);
StallView stallOf(const Farm& farm);
QList<AccountView> ledgerOf(const Farm& farm);
/// The real rules, on a copy with other dice.
QList<MorningView> forecastOf(const Farm& farm, int days);

} // namespace petyard::farm
