#include "core/Friend.h"

#include <algorithm>

namespace petyard {
namespace {

constexpr std::array laterLevels{60, 200, 500, 1000};

} // namespace

int closenessLevel(int points)
{
    return 1 + static_cast<int>(std::ranges::upper_bound(laterLevels, points) - laterLevels.begin());
}

int nextLevelAt(int points)
{
    return points < laterLevels.back() ? *std::ranges::upper_bound(laterLevels, points) : 0;
}

} // namespace petyard
