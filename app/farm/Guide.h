#pragma once

#include "farm/Farm.h"

namespace petyard::farm {

struct Step {
    QString id;
    QString text;
    bool done = false;
};

/// The first day, and the morning after.
QList<Step> firstDay(const Farm& farm);
/// The first step that is not done. Empty once all are, or the user has skipped the guide.
std::optional<Step> guideStep(const Farm& farm);
/// From learning husbandry to a foal.
QList<Step> horseJourney(const Farm& farm);

} // namespace petyard::farm
