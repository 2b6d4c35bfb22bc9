#pragma once

#include "farm/Odds.h"
#include "farm/State.h"

#include <QJsonArray>
#include <QJsonObject>

// What `--json` prints, and what the window's panel shows. A row of a list has an `id`, a `name` and a `summary`.
namespace petyard::farm {

QJsonObject toJson(const Stock& stock);
QJsonObject toJson(const Odds& odds);
/// With what the stall would give for each.
QJsonArray rowsOf(const Figures& rules, const Stock& stock);

QJsonObject statusOf(const Farm& farm);
QJsonArray notesAfter(const Farm& farm, int number);
QJsonArray reportOf(const Farm& farm);
QJsonObject stallOf(const Farm& farm);
QJsonArray ledgerOf(const Farm& farm);
/// The real rules, on a copy.
QJsonArray forecastOf(const Farm& farm, int days);

/// The user's own alone: no wanderer, and none of the supplier's.
QJsonArray petsOf(const Farm& farm);
QJsonObject petOf(const Farm& farm, const QString& id);
/// The name of its sheet in `assets/scenery/animals`.
QString sheetOf(const Farm& farm, const Animal& animal);

QJsonObject herdOf(const Farm& farm);
QJsonObject roadsOf(const Farm& farm);

} // namespace petyard::farm
