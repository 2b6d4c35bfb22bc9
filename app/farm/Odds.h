#pragma once

#include "farm/Farm.h"

namespace petyard::farm {

struct Odds {
    double score = 0;
    double large = 0;
    double bonus = 0;
    /// The chance of each grade, in the order of `Grade`.
    std::array<double, 4> grades{};
};

/// What produce is rolled against, and what the almanac and `farm odds` show. `luck` is from −1 to 1.
Odds oddsOf(const QualityRules& quality, int friendship, int mood, bool ownerHasProfession = false, double luck = 0);

Grade rollGrade(Farm& farm, const Odds& odds);

} // namespace petyard::farm
