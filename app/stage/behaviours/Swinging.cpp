#include "stage/behaviours/Outing.h"

#include <numbers>

namespace petyard::behaviours {
namespace {

constexpr double swingPeriodMs = 2200;
constexpr double widestSway = 22;

class Swinging final : public Outing {
public:
    using Outing::Outing;

protected:
    Millis stay(Actor& self, const Surroundings& world) override
    {
        const auto passed = static_cast<double>(world.now - self.body().clipSince);
        // It dies down at both ends, so that the swing is never left hanging askew.
        const double strength =
            std::min(1.0, std::min(passed, static_cast<double>(endsAt() - world.now)) / swingPeriodMs);
        self.body().touches.sway = widestSway * strength * std::sin(2 * std::numbers::pi * passed / swingPeriodMs);
        return world.now;
    }
};

} // namespace

BehaviourPtr swingAsAsked(const Lawn& lawn)
{
    const Landmarks::Perch& perch = lawn.landmarks().swing;
    return std::make_unique<Swinging>(Outing::Plan{perch.step, perch.seat, {}, clips::perch, 12'000, true});
}

BehaviourPtr swing(Actor& self, const Surroundings& world)
{
    if (world.lawn == nullptr)
        return nullptr;
    const Landmarks::Perch& perch = world.lawn->landmarks().swing;
    const Outing::Plan plan{perch.step, perch.seat, {}, clips::perch, world.random.bounded(6000, 12'000)};
    return feelsLikeOuting(self, world, plan) ? std::make_unique<Swinging>(plan) : nullptr;
}

} // namespace petyard::behaviours
