#pragma once

#include "farm/Stock.h"

// From the words of a command to the things that they name. Each refuses a word that names nothing, or several.
namespace petyard::farm {

constexpr int mostAtOnce = 999;

Hand& handCalled(Farm& farm, const QString& idOrName);
/// One of the user's own.
Animal& animalCalled(Farm& farm, const QString& idOrName);
Animal& horseCalled(Farm& farm, const QString& idOrName);
/// The supplier's, or a wanderer.
Animal& strangerCalled(Farm& farm, const QString& idOrName, Spot where);
/// A friend, or one of the user's animals.
Creature& creatureCalled(Farm& farm, const QString& idOrName);
Item itemCalled(const Rules& rules, const QString& key);
Error noneOf(const QString& word, const QStringList& choices);
/// The user's word, fit to be quoted in a refusal.
QString quotable(const QString& word);

/// The wish made fit to be a name, or with none, a name that nobody has.
QString nameFrom(const Farm& farm, const QString& wish);

} // namespace petyard::farm
