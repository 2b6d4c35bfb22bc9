#pragma once

#include "farm/Order.h"

// The parts of the farm's table of commands. Each row reads the words of an order, and calls a rule.
namespace petyard::farm {

QList<Action> lookActions();
QList<Action> careActions();
QList<Action> crewActions();
QList<Action> horseActions();

/// Does the work as a chore of the active friend's, who is then seen at `where`.
Outcome asChore(Farm& farm, const QString& where, const std::function<Outcome(Hand&)>& work);

} // namespace petyard::farm
