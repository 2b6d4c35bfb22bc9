#pragma once

#include "stage/Actor.h"
#include "stage/toys/Toy.h"

// What a temper makes of each toy.
namespace petyard::behaviours {

/// In how many of 100 rests it thinks of that toy.
int keenness(const Actor& actor, ToyKind kind);
/// How long it chases the feather, naps on the cushion or stays in the box.
Millis attentionSpan(const Actor& actor, ToyKind kind);
/// Whether it is doing nothing that matters more than a toy.
bool isFreeToPlay(const Actor& actor, const Surroundings& world);
/// Its claim to a toy, by its temper and how near it is.
double eagerness(const Actor& actor, const Toy& toy, Millis now);
/// The most eager of the other friends who are free and `suit`. Null if there is none.
const Actor* keenestOn(const Toy& toy, const Surroundings& world, const std::function<bool(const Actor&)>& suits);

} // namespace petyard::behaviours
