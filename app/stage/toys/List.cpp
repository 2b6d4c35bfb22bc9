#include "stage/toys/List.h"

#include "stage/toys/Keenness.h"
#include "stage/toys/Nestling.h"
#include "stage/toys/ToyBox.h"

namespace petyard::behaviours {
namespace {

/// Before it thinks of the same toy again by itself.
constexpr Millis toyBreakMs = 15'000;
/// In points, for each point of keenness.
constexpr double featherSightPerKeenness = 60;

bool hasHadEnough(const Actor& actor, const Toy& toy, Millis now)
{
    return toy.leftAt.contains(actor.id()) && now - toy.leftAt[actor.id()] < toyBreakMs;
}

bool canPlayWith(const Toy& toy, const Actor& actor, const Surroundings& world)
{
    if (toy.isSeat())
        return canNestle(toy, actor, world);
    return actor.mayWalk(world) || (toy.state == Toy::State::Resting && isAtFeet(toy, actor));
}

/// Whether it falls to this friend: it was meant for it, or nobody who could take it is keener.
bool fallsTo(const Actor& self, const Toy& toy, const Surroundings& world)
{
    if (!playersOf(toy, world).isEmpty() || !canPlayWith(toy, self, world))
        return false;
    if (toy.offeredTo == self.id())
        return true;
    const auto isGuest = [&](const Actor& other) {
        return other.id() == toy.offeredTo && canPlayWith(toy, other, world);
    };
    const Actor* rival = keenestOn(toy, world, [&](const Actor& other) { return canPlayWith(toy, other, world); });
    return keenestOn(toy, world, isGuest) == nullptr &&
           (rival == nullptr || eagerness(*rival, toy, world.now) <= eagerness(self, toy, world.now));
}

BehaviourPtr settleOn(const SharedToy& seat)
{
    return seat->kind == ToyKind::Box ? hideInBox(seat) : napOnCushion(seat);
}

BehaviourPtr noticeBall(const SharedToy& ball, const Actor& self, const Surroundings& world)
{
    if (ball->invited == self.id()) {
        ball->invited.clear();
        return joinPasses(ball);
    }
    if (!ball->isOffered(world.now) || !fallsTo(self, *ball, world))
        return nullptr;
    if (self.mayWalk(world))
        return fetchBall(ball);
    ball->offeredUntil = 0;
    return kickBallAbout(ball, self, world);
}

BehaviourPtr noticeFeather(const SharedToy& feather, const Actor& self, const Surroundings& world)
{
    if (feather->isOffered(world.now) && feather->offeredTo == self.id()) {
        feather->offeredTo.clear();
        return playersOf(*feather, world).size() < 2 ? chaseFeather(feather) : nullptr;
    }
    if (!world.pointer || !world.pointer->isMoving(world.now) || self.doing() == Doing::Dozing)
        return nullptr;
    const double distance = distanceBetween(self.sightTo(feather->middle()), {});
    // Nobody can resist one that is waved under its nose.
    const bool isTempted = distance < self.restingBox().height() ||
                           (self.mayWalk(world) && !hasHadEnough(self, *feather, world.now) &&
                            distance < featherSightPerKeenness * keenness(self, ToyKind::Feather) * self.scale());
    return isTempted && playersOf(*feather, world).size() < 2 ? chaseFeather(feather) : nullptr;
}

BehaviourPtr noticeSeat(const SharedToy& seat, const Actor& self, const Surroundings& world)
{
    const bool goesToBed = world.isBedtime && seat->kind == ToyKind::Cushion && self.doing() == Doing::Resting &&
                           !hasHadEnough(self, *seat, world.now);
    const bool isWanted = seat->state != Toy::State::InHand && (seat->isOffered(world.now) || goesToBed);
    return isWanted && fallsTo(self, *seat, world) ? settleOn(seat) : nullptr;
}

} // namespace

BehaviourPtr noticeToy(Actor& self, const Surroundings& world)
{
    if (world.toys.all().isEmpty() || !isFreeToPlay(self, world))
        return nullptr;
    const Playing* game = self.running<Playing>();
    const Toy* own = game != nullptr && game->hasToy() ? &game->toy() : nullptr;
    for (const SharedToy& toy : world.toys.all()) {
        if (toy->ground != &world.ground || toy.get() == own || !world.toys.isInSight(*toy))
            continue;
        // It leaves one toy for another only at the user's word, or a seat for a ball that is thrown.
        const bool isMeant = toy->isOffered(world.now) && toy->offeredTo == self.id() &&
                             (own == nullptr || toy->offeredUntil > own->offeredUntil);
        if (own != nullptr && !isMeant && !(own->isSeat() && toy->kind == ToyKind::Ball && !own->isOffered(world.now)))
            continue;
        const auto notice = toy->isSeat() ? noticeSeat : toy->kind == ToyKind::Ball ? noticeBall : noticeFeather;
        if (BehaviourPtr play = notice(toy, self, world))
            return play;
    }
    return nullptr;
}

BehaviourPtr playWithToy(Actor& self, const Surroundings& world)
{
    for (const SharedToy& toy : world.toys.all()) {
        const bool liesAbout = toy->ground == &world.ground && toy->kind != ToyKind::Feather &&
                               toy->state == Toy::State::Resting && world.toys.isInSight(*toy);
        if (!liesAbout || world.manners.reducedMotion || hasHadEnough(self, *toy, world.now) ||
            world.random.bounded(100) >= keenness(self, toy->kind))
            continue;
        if (playersOf(*toy, world).isEmpty() && canPlayWith(*toy, self, world))
            return toy->isSeat() ? settleOn(toy) : kickBallAbout(toy, self, world);
    }
    return nullptr;
}

} // namespace petyard::behaviours
