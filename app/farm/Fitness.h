#pragma once

#include "farm/Farm.h"

namespace petyard::farm {

/// What someone is asked to do. A horse's trip is `Trip` before a cart, and `Ride` under a saddle.
enum class Task { Chore, Job, Trip, Ride, Training, Breeding };

struct Warning {
    /// hunger, thirst, sickness, injury, energy, gear, bag, busy, age or pregnancy
    QString kind;
    QString text;
    bool stops = false;
};

QList<Warning> warningsOf(const Farm& farm, const Hand& hand, Task task);
QList<Warning> warningsOf(const Farm& farm, const Animal& animal, Task task);

template <typename Someone>
bool isFit(const Farm& farm, const Someone& someone, Task task)
{
    return std::ranges::none_of(warningsOf(farm, someone, task), &Warning::stops);
}

/// Refuses with every warning that stops. Gives the others' words.
QStringList demand(const QList<Warning>& warnings);

int bagSpace(const Farm& farm, const Hand& hand);
/// On the farm or waiting at its gate, and not away on the road or an outing.
bool isAtHand(const Farm& farm, const Creature& creature);
void demandAtHand(const Farm& farm, const Creature& creature);

} // namespace petyard::farm
