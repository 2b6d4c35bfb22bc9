#pragma once

#include "core/Result.h"
#include "stage/Actor.h"
#include "stage/toys/List.h"

#include <span>

namespace petyard::behaviours {

// Every behaviour that a friend starts by itself or by name. One that takes an actor and its surroundings may decline,
// and gives null then.

using Impulse = BehaviourPtr (*)(Actor& self, const Surroundings& world);

BehaviourPtr showStatus(Actor& self, const Surroundings& world);
BehaviourPtr doze(Actor& self, const Surroundings& world);
BehaviourPtr greetPointer(Actor& self, const Surroundings& world);
BehaviourPtr greetNeighbour(Actor& self, const Surroundings& world);
BehaviourPtr rejoiceUnasked(Actor& self, const Surroundings& world);
BehaviourPtr makeRoom(Actor& self, const Surroundings& world);
BehaviourPtr shelter(Actor& self, const Surroundings& world);
BehaviourPtr swing(Actor& self, const Surroundings& world);
BehaviourPtr visit(Actor& self, const Surroundings& world);
BehaviourPtr showOff(Actor& self, const Surroundings& world);
BehaviourPtr sitDown(Actor& self, const Surroundings& world);
BehaviourPtr approachPointer(Actor& self, const Surroundings& world);
BehaviourPtr stroll(Actor& self, const Surroundings& world);

/// What ends anything that gives way.
inline constexpr std::array<Impulse, 2> urgent{showStatus, noticeToy};
/// What cuts a rest short.
inline constexpr std::array<Impulse, 2> whileResting{doze, greetPointer};
/// What a friend thinks of when its rest is over. The first that does not decline is taken.
inline constexpr std::array afterResting{rejoiceUnasked, makeRoom, shelter, playWithToy,     swing,
                                         visit,          showOff,  sitDown, approachPointer, stroll};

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

BehaviourPtr arrive();
/// One who has just stopped may be off again at once; any other waits a moment at least.
BehaviourPtr rest(bool hasJustStopped = true);
/// Plays a clip that many times, and for at least that long.
BehaviourPtr gesture(const QString& clip, int loops = 1, Millis shortest = 0);
BehaviourPtr enjoyPat(Actor& self, const Surroundings& world);
/// A heart, and a jump.
BehaviourPtr rejoice(Actor& self, const Surroundings& world);
/// In a hurry, and whatever the pointer does.
BehaviourPtr runTo(QPointF goal, BehaviourPtr then = {});
BehaviourPtr leap(const Leap& arc, BehaviourPtr then);
BehaviourPtr hopTo(const Actor& self, QPointF spot, BehaviourPtr then);
BehaviourPtr hopDown(const Actor& self);
BehaviourPtr fall(QPointF velocity);
BehaviourPtr land();
/// Null for one who stands where it may. Any other is put there, or falls.
BehaviourPtr regainFooting(Actor& self, const Surroundings& world);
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
