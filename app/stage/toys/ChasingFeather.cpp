#include "stage/toys/Keenness.h"
#include "stage/toys/Playing.h"

namespace petyard::behaviours {
namespace {

/// It loses interest in a feather that hangs still for so long.
constexpr Millis limpFeatherMs = 6000;
constexpr Millis betweenBatsMs = 350;
/// In its own heights.
constexpr double highestFeatherJump = 1.1;

/// Runs to beside the feather, bats it, and jumps for it. It keeps out from under the pointer.
class ChasingFeather final : public Playing {
public:
    using Playing::Playing;

protected:
    Step play(Actor& self, const Surroundings& world) override
    {
        const Toy& feather = toy();
        const Millis wavedAt = std::max(startedAt(), world.pointer ? world.pointer->movedAt : 0);
        const Millis until = std::min(wavedAt + limpFeatherMs, startedAt() + attentionSpan(self, ToyKind::Feather));
        if (world.now >= until)
            return Step::over();

        const QRectF body = self.restingBox();
        const QPointF gap = feather.middle() - self.feet();
        const double jump = body.top() * 0.8 - gap.y();
        const bool isInReach = std::abs(gap.x()) < body.width() / 2 + 0.75 * feather.body().width() &&
                               gap.y() < feather.body().height() / 2 && jump < highestFeatherJump * body.height();
        const bool isUnderPointer = std::abs(feather.home.x() - self.feet().x()) < body.width() / 2;
        std::optional<Step> going = runBeside(self, world);
        if (going && (going->kind != Step::Kind::GoesOn || !isInReach || isUnderPointer || world.now < m_restsUntil))
            return std::move(*going);
        if (isInReach && world.now >= m_restsUntil && (jump <= 0 || self.mayWalk(world)))
            return swipe(self, world, std::max(jump, 0.0));
        self.body().keepPlaying(clips::idle, world.now);
        self.body().touches.gaze = self.sightTo(feather.middle());
        return Step::until(world.now < m_restsUntil ? m_restsUntil : until);
    }

    void hit(Actor& self, const Surroundings& world) override
    {
        Toy& feather = toy();
        m_restsUntil = world.now + betweenBatsMs + world.random.bounded(300, 900);
        if (std::abs(feather.spot.x() - self.feet().x()) > self.restingBox().width() / 2 + feather.body().width())
            return;
        feather.velocity += QPointF(self.body().facesLeft ? -700 : 700, -450) * self.scale();
        feather.state = Toy::State::Moving;
        feather.movedAt = feather.playedAt = world.now;
        self.tell(events::Played{});
    }

private:
    std::optional<Step> runBeside(Actor& self, const Surroundings& world)
    {
        const Toy& feather = toy();
        const QRectF body = self.restingBox();
        // Two share it, one on each side.
        const Actor* rival = playersOf(feather, world).value(0);
        const double away = self.feet().x() - (rival != nullptr ? rival->feet().x() : feather.home.x());
        const bool isLeft = away < 0 || (away == 0 && rival != nullptr && self.id() < rival->id());
        const QPointF under = feather.home + QPointF((isLeft ? -1 : 1) * (body.width() / 2 + 14 * self.scale()), 0);
        const bool isLawn = !world.ground.hasGravity();
        const QPointF wish = under + QPointF(0, isLawn ? 0.3 * body.height() : -feather.body().height() / 2);
        if (wish != m_wish || !isLawn) {
            m_wish = wish;
            Footprint who = self.footprint(world).at(wish);
            if (rival != nullptr)
                who.others.removeOne(rival->restingBox().translated(rival->destination()));
            m_goal = world.ground.roomNear(who.at(world.ground.landing(who)));
        }
        const bool isWorthALeap = m_goal.y() - feather.home.y() < (1 + highestFeatherJump) * body.height() &&
                                  distanceBetween(feather.velocity, {}) < 150;
        return way().follow(self, world, m_goal, Beeline::Gait::Dash, isWorthALeap);
    }

    std::optional<QPointF> m_wish;
    QPointF m_goal;
    Millis m_restsUntil = 0;
};

} // namespace

BehaviourPtr chaseFeather(const SharedToy& feather)
{
    return std::make_unique<ChasingFeather>(feather);
}

} // namespace petyard::behaviours
