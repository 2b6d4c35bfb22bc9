#pragma once

#include "core/Result.h"
#include "stage/Walk.h"
#include "stage/toys/List.h"

#include <functional>
#include <span>

namespace petyard::behaviours {

// Every behaviour that a friend starts by itself or by name. One that takes an actor and its surroundings may decline,
// and gives null then.

using Impulse = BehaviourPtr (*)(Actor& self, const Surroundings& world);

BehaviourPtr showStatus(Actor& self, const Surroundings& world);
BehaviourPtr makeWay(Actor& self, const Surroundings& world);
BehaviourPtr keepAside(Actor& self, const Surroundings& world);
BehaviourPtr goToBed(Actor& self, const Surroundings& world);
BehaviourPtr doze(Actor& self, const Surroundings& world);
BehaviourPtr greetPointer(Actor& self, const Surroundings& world);
BehaviourPtr greetNeighbour(Actor& self, const Surroundings& world);
BehaviourPtr rejoiceUnasked(Actor& self, const Surroundings& world);
BehaviourPtr makeRoom(Actor& self, const Surroundings& world);
BehaviourPtr stepAside(Actor& self, const Surroundings& world);
BehaviourPtr shelter(Actor& self, const Surroundings& world);
BehaviourPtr swing(Actor& self, const Surroundings& world);
BehaviourPtr takeSeat(Actor& self, const Surroundings& world);
BehaviourPtr visit(Actor& self, const Surroundings& world);
BehaviourPtr showOff(Actor& self, const Surroundings& world);
BehaviourPtr sitDown(Actor& self, const Surroundings& world);
BehaviourPtr sitTogether(Actor& self, const Surroundings& world);
BehaviourPtr lean(Actor& self, const Surroundings& world);
BehaviourPtr nap(Actor& self, const Surroundings& world);
BehaviourPtr napTogether(Actor& self, const Surroundings& world);
BehaviourPtr stretch(Actor& self, const Surroundings& world);
BehaviourPtr climb(Actor& self, const Surroundings& world);
BehaviourPtr chase(Actor& self, const Surroundings& world);
BehaviourPtr follow(Actor& self, const Surroundings& world);
BehaviourPtr approachPointer(Actor& self, const Surroundings& world);
BehaviourPtr stroll(Actor& self, const Surroundings& world);

/// What ends anything that gives way.
inline constexpr std::array<Impulse, 3> urgent{makeWay, showStatus, noticeToy};
/// What cuts a rest short.
inline constexpr std::array whileResting{goToBed, doze, keepAside, stepAside, greetPointer};
/// What a friend thinks of when its rest is over. The first that does not decline is taken.
inline constexpr std::array afterResting{
    makeRoom, rejoiceUnasked, shelter, stretch,  playWithToy, approachPointer, chase, follow,  sitTogether, napTogether,
    nap,      climb,          swing,   takeSeat, visit,       showOff,         lean,  sitDown, stroll};

/// What `act` starts, and the clip that it will show.
struct Asked {
    BehaviourPtr behaviour;
    QString clip;
};
using Request = Result<Asked> (*)(Actor& self, const Surroundings& world, const QString& name);

Result<Asked> askToSit(Actor& self, const Surroundings& world, const QString& name);
Result<Asked> askToSleep(Actor& self, const Surroundings& world, const QString& name);
Result<Asked> askToCome(Actor& self, const Surroundings& world, const QString& name);
Result<Asked> askToClimb(Actor& self, const Surroundings& world, const QString& name);
Result<Asked> askForTrick(Actor& self, const Surroundings& world, const QString& name);

/// Any other name is asked for as a trick.
inline const QMap<QString, Request> byName{
    {clips::sit, askToSit},     {clips::lie, askToSit},    {clips::perch, askToSit}, {clips::sleep, askToSleep},
    {clips::climb, askToClimb}, {clips::hang, askToClimb}, {"come", askToCome}};

// What others hand over to.

using Decision = std::function<BehaviourPtr(Actor& self, const Surroundings& world)>;
using Pace = Walk::Pace;

/// Puts off a choice until what comes before it is over.
BehaviourPtr decide(Decision decision);
BehaviourPtr arrive();
/// One who has just stopped may be off again at once; any other waits a moment at least.
BehaviourPtr rest(bool hasJustStopped = true);
/// Plays a clip that many times, and for at least that long.
BehaviourPtr gesture(const QString& clip, int loops = 1, Millis shortest = 0, BehaviourPtr then = {});
BehaviourPtr enjoyPat(Actor& self, const Surroundings& world);
/// A heart, and a jump.
BehaviourPtr rejoice(Actor& self, const Surroundings& world);
BehaviourPtr welcomeBack(Actor& self, const Surroundings& world);
BehaviourPtr greetEachOther(Actor& self, Actor& other, const Surroundings& world);
/// Null for a pet that is not drawn sitting.
BehaviourPtr perchAWhile(Actor& self, const Surroundings& world);
/// After a few steps, if that clip would lie on someone here.
BehaviourPtr withRoomFor(const QString& clip, const Actor& self, const Surroundings& world, BehaviourPtr behaviour);
/// A long way is run.
Pace paceTo(const Actor& self, QPointF goal);
/// Its own idea, which it drops for the pointer or for anything pressing.
BehaviourPtr goTo(QPointF goal, Pace pace, BehaviourPtr then);
/// Out of someone's way, whatever the pointer does.
BehaviourPtr stepTo(QPointF goal, BehaviourPtr then = {});
/// In a hurry, and whatever the pointer does.
BehaviourPtr runTo(QPointF goal, BehaviourPtr then = {});
BehaviourPtr leap(const Leap& arc, BehaviourPtr then);
BehaviourPtr hopTo(const Actor& self, QPointF spot, BehaviourPtr then);
BehaviourPtr hopDown(const Actor& self);
BehaviourPtr fall(QPointF velocity);
/// `strength` is as `events::Landed` has it.
BehaviourPtr land(double strength = 0, BehaviourPtr then = {});
/// For one in flight, who would be at `wanted` next if nothing were in the way. It may decline.
BehaviourPtr catchWall(Actor& self, const Surroundings& world, QPointF wanted);
BehaviourPtr hang(bool goesLeft, bool isAsked);
/// Null for one who stands where it may. Any other is put there, or falls.
BehaviourPtr regainFooting(Actor& self, const Surroundings& world);
BehaviourPtr swingAsAsked(const Lawn& lawn);
BehaviourPtr leave(const Actor& self, const Surroundings& world);
BehaviourPtr goIndoors(const Surroundings& world);

inline BehaviourPtr firstOf(std::span<const Impulse> impulses, Actor& self, const Surroundings& world)
{
    for (const Impulse impulse : impulses) {
        if (BehaviourPtr behaviour = impulse(self, world))
            return behaviour;
    }
    return nullptr;
}

} // namespace petyard::behaviours
