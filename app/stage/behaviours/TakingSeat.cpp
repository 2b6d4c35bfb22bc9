#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {
namespace {

/// Sits, naps or plays on a piece of furniture, until that is moved.
class TakingSeat final : public Outing {
public:
    TakingSeat(const Plan& plan, const LawnSeat& seat) : Outing(plan), m_seat(seat) {}

    bool canGoOn(const Actor& self, const Surroundings& world) const override
    {
        return world.seats.contains(m_seat) && Outing::canGoOn(self, world);
    }

protected:
    Millis stay(Actor& self, const Surroundings& world) override
    {
        constexpr double hopMs = 260;
        const double up = std::min({1.0, static_cast<double>(world.now - self.body().clipSince) / hopMs,
                                    static_cast<double>(endsAt() - world.now) / hopMs});
        self.body().touches.anchorOffset = {0, -m_seat.height * up * (2.5 - 1.5 * up)};
        return up < 1 ? world.now : endsAt() - static_cast<Millis>(hopMs);
    }

private:
    LawnSeat m_seat;
};

} // namespace

BehaviourPtr takeSeat(Actor& self, const Surroundings& world)
{
    constexpr int restsPerSeat = 7;
    if (world.seats.isEmpty() || !self.mayWalk(world) || world.lawn->isRaining() ||
        world.random.bounded(restsPerSeat) != 0)
        return nullptr;
    const LawnSeat& seat = world.seats[world.random.bounded(world.seats.size())];
    // Just in front of it, so as to be drawn over it.
    const QPointF goal = seat.spot + QPointF(0, 6);
    Footprint who = self.footprint(world);
    who.others.remove(0, world.things.size());
    if (!world.lawn->isFree(who, goal))
        return nullptr;
    constexpr double lowSeat = 20;
    return std::make_unique<TakingSeat>(Outing::Plan{.goal = goal,
                                                     .clip = !seat.clip.isEmpty()    ? seat.clip
                                                             : seat.height < lowSeat ? clips::sit
                                                                                     : clips::perch,
                                                     .duration = world.random.bounded(12'000, 25'000)},
                                        seat);
}

} // namespace petyard::behaviours
