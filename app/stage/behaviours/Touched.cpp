#include "stage/behaviours/Touched.h"

#include "stage/behaviours/List.h"

#include <numbers>

namespace petyard::behaviours {
namespace {

constexpr Millis afterglowMs = 1300;
constexpr Millis msPerHeart = 1100;
constexpr Millis sulkMs = 3500;

/// Leans into the hand, for as long as it is stroked.
class Basking final : public Behaviour {
public:
    Doing doing() const override { return Doing::Performing; }
    bool suitsSeat(QPointF /*seat*/) const override { return true; }

    void begin(Actor& self, const Surroundings& world) override { self.body().play(clips::petted, world.now); }

    Step step(Actor& self, const Surroundings& world) override
    {
        const Millis until = self.notes().strokedAt + afterglowMs;
        if (world.now >= until)
            return Step::over();
        if (self.look().draws(clips::petted) || world.manners.reducedMotion)
            return Step::until(until);
        const double turns = static_cast<double>(world.now - self.body().clipSince) / 1100;
        self.body().touches.warp.tilt = qRound(6 * std::sin(2 * std::numbers::pi * turns));
        return Step::moving();
    }
};

bool isSulking(const Actor& self)
{
    return self.body().clip == clips::sulk && self.doing() == Doing::Performing;
}

} // namespace

void feelPointer(Actor& self, const Surroundings& world, QPointF position)
{
    if (!self.notes().touch.isStroke(position.x(), world.now) || !self.isOnItsFeet())
        return;
    self.notes().strokedAt = world.now;
    if (const std::optional<Millis> last = self.body().cheeredAt; !last || world.now - *last >= msPerHeart) {
        self.body().cheeredAt = world.now;
        self.tell(events::Stroked{});
    }
    // A sleeper sleeps on.
    if (self.doing() != Doing::Dozing && self.running<Basking>() == nullptr)
        self.interrupt(std::make_unique<Basking>());
}

void feelPoke(Actor& self, const Surroundings& world)
{
    const bool isPestered = self.notes().touch.isPestering(world.now);
    if (isSulking(self))
        return;
    if (isPestered) {
        self.body().cheeredAt.reset();
        self.interrupt(gesture(clips::sulk, 1, sulkMs));
        self.tell(events::Pestered{});
    } else {
        self.interrupt(gesture(clips::poked));
        self.tell(events::Poked{});
    }
}

} // namespace petyard::behaviours
