#include "stage/Whims.h"

namespace petyard {
namespace {

struct Odds {
    /// In percent, for the playful, the calm, the curious and the sleepy.
    std::array<double, 4> byTemper;
    double lateAtNight = 1;
    double inTheMorning = 1;
};

Odds oddsOf(Whim whim)
{
    switch (whim) {
    case Whim::Sit:
        return {{12, 38, 15, 28}};
    case Whim::Lie:
        return {{3, 9, 4, 20}, 3};
    case Whim::Nap:
        return {{1, 2, 1, 11}, 7, 0.5};
    case Whim::Stretch:
        return {{3, 4, 3, 8}, 3, 3};
    case Whim::Lean:
        return {{4, 9, 5, 6}};
    case Whim::Trick:
        return {{12, 10, 10, 7}, 0.5};
    case Whim::Dance:
        return {{9, 2, 3, 2}, 0.2};
    case Whim::Climb:
        return {{9, 5, 18, 5}, 0.2};
    case Whim::Chase:
        return {{22, 1, 5, 1}, 0.1};
    case Whim::Follow:
        return {{6, 5, 16, 3}, 0.3};
    case Whim::SitTogether:
        return {{5, 16, 6, 7}};
    case Whim::NapTogether:
        return {{2, 4, 2, 12}, 5, 0.5};
    }
    return {};
}

} // namespace

bool feelsLike(Whim whim, const Actor& self, const Surroundings& world)
{
    if (world.manners.reducedMotion || world.manners.liveliness == Liveliness::Tireless)
        return false;
    const Odds odds = oddsOf(whim);
    const bool isLate = world.hour >= 23 || world.hour < 5;
    const double byHour = isLate ? odds.lateAtNight : isMorning(world.hour) ? odds.inTheMorning : 1;
    return world.random.bounded(100.0) < odds.byTemper.at(static_cast<size_t>(self.temper())) * byHour;
}

} // namespace petyard
