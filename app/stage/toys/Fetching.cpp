#include "stage/behaviours/List.h"
#include "stage/toys/Playing.h"

namespace petyard::behaviours {
namespace {

/// It watches the ball fly before it sets off.
constexpr Millis fetchWonderMs = 450;
constexpr Millis longestFetchMs = 60'000;
/// For another throw, before it plays on without the user.
constexpr Millis fetchPatienceMs = 5000;
constexpr double fastestTrappedBall = 300;

/// Runs after the ball, brings it back to where the user took it from, and waits for the next throw.
class Fetching final : public Playing {
public:
    using Playing::Playing;

    void end(Actor& self) override
    {
        Playing::end(self);
        if (hasToy() && toy().state == Toy::State::Carried)
            putDown(self, toy().leftAt[self.id()]);
    }

protected:
    Step play(Actor& self, const Surroundings& world) override
    {
        Toy& ball = toy();
        if (ball.state == Toy::State::InHand) {
            m_thrownAt = world.now;
            return watch(self, world, ball.middle(), never);
        }
        ball.offeredUntil = 0;
        const Millis since = world.now - std::max(m_thrownAt, startedAt());
        if (since > longestFetchMs || !self.mayWalk(world))
            return Step::over();
        if (since < fetchWonderMs)
            return watch(self, world, ball.middle(), world.now + 1);
        if (m_waitsUntil) {
            return world.now < *m_waitsUntil
                       ? watch(self, world, world.pointer ? world.pointer->position : ball.middle(), *m_waitsUntil)
                       : Step::over(kickBallAbout(sharedToy(), self, world));
        }
        return ball.state == Toy::State::Carried ? bringBack(self, world) : runAfter(self, world);
    }

    void hit(Actor& self, const Surroundings& /*world*/) override
    {
        if (!isAtFeet(toy(), self))
            return;
        toy().state = Toy::State::Carried;
        toy().holder = self.id();
        self.tell(events::Played{});
    }

private:
    Step runAfter(Actor& self, const Surroundings& world)
    {
        Toy& ball = toy();
        const bool rests = ball.state == Toy::State::Resting;
        const double side = ball.spot.x() < self.feet().x() ? 1 : -1;
        const QPointF beside = ball.groundBelow(ball.spot) + QPointF(side * playReach * self.scale(), 0);
        // It leaps only once it knows where to.
        if (std::optional<Step> going = way().follow(self, world, beside, Beeline::Gait::Dash, rests);
            going && (rests || !isAtFeet(ball, self)))
            return std::move(*going);
        if (isAtFeet(ball, self) && distanceBetween(ball.velocity, {}) < fastestTrappedBall) {
            ball.velocity = {};
            return swipe(self, world);
        }
        if (rests)
            return Step::over(gesture(clips::waiting));
        self.body().keepPlaying(clips::idle, world.now);
        self.body().touches.gaze = self.sightTo(ball.middle());
        return Step::moving();
    }

    Step bringBack(Actor& self, const Surroundings& world)
    {
        // The window that it was thrown from may go meanwhile.
        if (!m_goal || world.ground.landing({*m_goal, self.restingBox(), {}}) != *m_goal) {
            const double side = toy().home.x() < self.feet().x() ? 1 : -1;
            const Footprint who = self.footprint(world).at(toy().home + QPointF(side * playReach * self.scale(), 0));
            m_goal = world.ground.roomNear(who.at(world.ground.landing(who)));
        }
        if (std::optional<Step> going = way().follow(self, world, *m_goal, Beeline::Gait::Dash))
            return std::move(*going);
        putDown(self, world.now);
        m_waitsUntil = world.now + fetchPatienceMs;
        return Step::pauseFor(rejoice(self, world));
    }

    void putDown(const Actor& self, Millis now)
    {
        toy().holder.clear();
        // A ground that is not shown cannot be asked where the grass is.
        const QPointF along(self.body().facesLeft ? -50 : 50, 0);
        toy().ground->isShown() ? toy().drop(along, 0, now) : toy().launch({}, 0, now);
    }

    Millis m_thrownAt = 0;
    std::optional<QPointF> m_goal;
    std::optional<Millis> m_waitsUntil;
};

} // namespace

BehaviourPtr fetchBall(const SharedToy& ball)
{
    return std::make_unique<Fetching>(ball);
}

} // namespace petyard::behaviours
