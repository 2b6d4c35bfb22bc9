#pragma once

#include "stage/behaviours/List.h"

namespace petyard::behaviours {

// What the things that friends do together share.

/// Gives what `self` does, and may start something for `other`.
using Together = std::function<BehaviourPtr(Actor& self, Actor& other, const Surroundings& world)>;

/// The others on its ground, the nearest first.
QList<Actor*> nearestFirst(const Actor& self, const Surroundings& world);
/// A free spot a short, straight walk away, where the two have just room for that clip.
std::optional<QPointF> spotBeside(const Actor& self, const Actor& host, const Surroundings& world, const QString& clip);
/// Goes to the nearest friend who has nothing to do, and who waits for it. Null if there is none.
BehaviourPtr meet(Actor& self, const Surroundings& world, const QString& clip, const Together& then);
/// Goes on with that friend, if it is still near and has nothing else to do.
BehaviourPtr goOnWith(const Actor& other, const Together& then);
/// Stands, and watches that friend.
BehaviourPtr waitFor(const Actor& other, Millis duration, BehaviourPtr then = {});
void faceEachOther(Actor& one, Actor& other);

} // namespace petyard::behaviours
