#include "stage/behaviours/Company.h"

#include "stage/Whims.h"

namespace petyard::behaviours {
namespace {

constexpr Millis headStartMs = 400;
constexpr double trailingGap = 10;

/// One way that a friend goes with another behind it.
struct Leg {
    BehaviourPtr ahead;
    BehaviourPtr behind;
};

/// Away from the follower if there is room, and otherwise past it. The follower goes on with `then`.
std::optional<Leg> planLeg(const Actor& leader, const Actor& follower, const QList<QRectF>& others,
                           const Surroundings& world, Pace pace, BehaviourPtr then)
{
    const Footprint first{leader.feet(), leader.restingBox(), others};
    const Footprint second{follower.feet(), follower.restingBox(), others};
    const double gap = (first.body.width() + second.body.width()) / 2 + trailingGap;
    const double away = first.feet.x() < second.feet.x() ? -1 : 1;
    const double longest = (pace == Pace::Easy ? 2 : 2.5) + world.random.bounded(1.5);
    const double slope = world.ground.hasGravity() ? 0 : world.random.bounded(0.6) - 0.3;
    for (const double sizes : {longest, 1.5, -longest, -2.0}) {
        const double across = away * sizes * pointsPerSize * leader.scale();
        const QPointF goal = first.feet + QPointF(across, across * slope);
        const QPointF behind = goal - QPointF(std::copysign(gap, across), 0);
        if (!isFreeToWalkTo(world.ground, first, goal) || !isFreeToWalkTo(world.ground, second, behind))
            continue;
        const Millis lead = Walk::timeFor(leader, goal, pace) - Walk::timeFor(follower, behind, pace);
        // A faster follower sets off later, and so never overtakes.
        const Millis delay = headStartMs + std::max<Millis>(lead, 0);
        return Leg{goTo(goal, pace, waitFor(follower, delay - lead + 2000)),
                   waitFor(leader, delay, goTo(behind, pace, std::move(then)))};
    }
    return std::nullopt;
}

/// `self` has caught up with `other`, and tags it. Then it is the other's turn to chase.
BehaviourPtr playTag(Actor& self, Actor& other, const Surroundings& world, int turnsLeft)
{
    const auto nextTurn = [turnsLeft](Actor& tagger, Actor& tagged, const Surroundings& now) {
        BehaviourPtr then = goOnWith(tagger, [turnsLeft](Actor& chaser, Actor& caught, const Surroundings& later) {
            return playTag(chaser, caught, later, turnsLeft - 1);
        });
        auto leg = planLeg(tagger, tagged, tagger.footprint(now).others, now, Pace::Hurried, std::move(then));
        if (!leg)
            return BehaviourPtr();
        tagged.start(std::move(leg->behind));
        return std::move(leg->ahead);
    };
    if (turnsLeft == 0) {
        other.start(rejoice(other, world));
        return rejoice(self, world);
    }
    other.start(waitFor(self, 3000));
    self.tell(events::Played{});
    return gesture(clips::play, 1, 0, goOnWith(other, nextTurn));
}

BehaviourPtr walkBehind(Actor& self, Actor& leader, const Surroundings& world, int legsLeft)
{
    BehaviourPtr then = goOnWith(leader, [legsLeft](Actor& follower, Actor& ahead, const Surroundings& later) {
        return legsLeft > 1 ? walkBehind(follower, ahead, later, legsLeft - 1) : greetEachOther(follower, ahead, later);
    });
    auto leg = planLeg(leader, self, self.footprint(world).others, world, Pace::Easy, std::move(then));
    if (!leg)
        return greetEachOther(self, leader, world);
    leader.start(std::move(leg->ahead));
    return std::move(leg->behind);
}

} // namespace

BehaviourPtr chase(Actor& self, const Surroundings& world)
{
    if (!feelsLike(Whim::Chase, self, world))
        return nullptr;
    return meet(self, world, clips::idle, [](Actor& tagger, Actor& other, const Surroundings& now) {
        return playTag(tagger, other, now, now.random.bounded(2, 5));
    });
}

BehaviourPtr follow(Actor& self, const Surroundings& world)
{
    if (!feelsLike(Whim::Follow, self, world))
        return nullptr;
    return meet(self, world, clips::idle, [](Actor& follower, Actor& leader, const Surroundings& now) {
        return walkBehind(follower, leader, now, 2);
    });
}

} // namespace petyard::behaviours
