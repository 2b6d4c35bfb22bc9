#include "core/Friend.h"

#include <algorithm>

namespace petyard {

int closenessLevel(int points)
{
    static constexpr std::array thresholds{60, 200, 500, 1000};
    return 1 + static_cast<int>(std::ranges::count_if(thresholds, [points](int start) { return points >= start; }));
}

} // namespace petyard
