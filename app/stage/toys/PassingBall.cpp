#include "stage/behaviours/List.h"
#include "stage/toys/Keenness.h"
#include "stage/toys/Playing.h"
#include "stage/toys/ToyMotion.h"

namespace petyard::behaviours {
namespace {

constexpr Millis longestPassingMs = 60'000;
/// In points.
constexpr double passLength = 380;
constexpr double farthestPartner = 1300;

/// Kicks the ball to and fro with a partner, or ahead of itself if it has none.
class PassingBall final : public Playing {
public:
    using Playing::Playing;

    void end(Actor& self) override
    {
        Playing::end(self);
        if (hasToy())
            toy().invited.clear();
    }

protected:
    Step play(Actor& self, const Surroundings& world) override
    {
        Toy& ball = toy();
        const bool rests = ball.state == Toy::State::Resting;
        const Actor* partner = playersOf(ball, world).value(0);
        if (world.now - startedAt() > longestPassingMs)
            return Step::over();
        if (ball.kicksLeft <= 0 && rests)
            return Step::over(m_hadPartner ? rejoice(self, world) : nullptr);
        m_hadPartner = m_hadPartner || partner != nullptr;
        if (partner != nullptr && ball.kicker != self.id())
            return awaitPass(self, world, *partner);
        m_station.reset();
        if (!rests)
            return watch(self, world, ball.middle(), never);
        if (!ball.invited.isEmpty() && world.now == startedAt())
            return watch(self, world, ball.middle(), world.now + 1);

        if (!m_aim)
            m_aim = aim(self, world, partner);
        const QPointF behind((m_aim->x() < ball.spot.x() ? 1 : -1) * playReach * self.scale(), 0);
        if (std::optional<Step> going = way().follow(self, world, ball.spot + behind, Beeline::Gait::Dash))
            return std::move(*going);
        if (isAtFeet(ball, self))
            return swipe(self, world);
        ball.kicksLeft = 0;
        return Step::over();
    }

    void hit(Actor& self, const Surroundings& world) override
    {
        Toy& ball = toy();
        const Actor* partner = playersOf(ball, world).value(0);
        QPointF goal = partner != nullptr ? aim(self, world, partner) : m_aim.value_or(ball.spot);
        m_aim.reset();
        // One who could not get behind it kicks the way that it faces.
        if ((goal.x() < ball.spot.x()) != self.body().facesLeft)
            goal.setX(2 * ball.spot.x() - goal.x());
        kickToward(ball, goal, world.now);
        ball.kicker = partner != nullptr ? partner->id() : self.id();
        --ball.kicksLeft;
        self.tell(events::Played{});
    }

private:
    QPointF aim(const Actor& self, const Surroundings& world, const Actor* partner) const
    {
        const QPointF from = toy().spot;
        if (partner != nullptr) {
            const QPointF there = partner->destination();
            return there + QPointF((there.x() < from.x() ? 1 : -1) * playReach * partner->scale(), 0);
        }
        const double length = (0.6 + world.random.bounded(0.6)) * passLength * self.scale();
        const QPointF onward(from.x() < self.feet().x() ? -length : length, 0);
        const bool hasRoom =
            toy().groundBelow(world.ground.inView(toy().footprint().at(from + onward))) == from + onward;
        return hasRoom || !self.mayWalk(world) ? from + onward : from - onward;
    }

    /// A pass away from the ball, on its own side of it.
    Step awaitPass(Actor& self, const Surroundings& world, const Actor& partner)
    {
        constexpr Millis glanceMs = 15 * tickMs;
        const double length = passLength * self.scale();
        if (!m_station) {
            const QPointF kicker = toy().state == Toy::State::Resting ? toy().spot : partner.feet();
            const double gap = self.feet().x() - kicker.x();
            const double x = kicker.x() + std::copysign(std::clamp(std::abs(gap), length, 2 * length), gap);
            const Footprint who = self.footprint(world).at({x, self.feet().y()});
            m_station = world.ground.roomNear(who.at(world.ground.landing(who)));
            m_isStationed = false;
        }
        if (std::optional<Step> going =
                m_isStationed ? std::nullopt : way().follow(self, world, *m_station, Beeline::Gait::Dash, false))
            return std::move(*going);
        m_isStationed = true;
        return watch(self, world, toy().middle(), world.now + glanceMs);
    }

    std::optional<QPointF> m_aim;
    std::optional<QPointF> m_station;
    bool m_isStationed = false;
    bool m_hadPartner = false;
};

} // namespace

BehaviourPtr kickBallAbout(const SharedToy& ball, const Actor& self, const Surroundings& world)
{
    const Actor* partner = keenestOn(*ball, world, [&](const Actor& other) {
        const bool isLevel = !world.ground.hasGravity() || std::abs(other.feet().y() - ball->spot.y()) < 1;
        return self.mayWalk(world) && other.mayWalk(world) && other.doing() != Doing::Dozing &&
               other.running<Playing>() == nullptr && isLevel &&
               distanceBetween(other.feet(), ball->spot) < farthestPartner * self.scale();
    });
    const int kicks = self.temper() == Temper::Playful ? 3 : 2;
    ball->kicker = self.id();
    ball->invited = partner != nullptr ? partner->id() : QString();
    ball->kicksLeft = partner != nullptr ? 2 * kicks : self.mayWalk(world) ? kicks : 1;
    return joinPasses(ball);
}

BehaviourPtr joinPasses(const SharedToy& ball)
{
    return std::make_unique<PassingBall>(ball);
}

} // namespace petyard::behaviours
