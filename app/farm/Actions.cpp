#include "farm/Actions.h"

#include "farm/Crew.h"

namespace petyard::farm {

const QList<Action>& actions()
{
    static const QList<Action> table =
        lookActions() + careActions() + landActions() + villageActions() + crewActions() + horseActions();
    return table;
}

Outcome asChore(Farm& farm, const QString& where, const std::function<Outcome(Hand&)>& work)
{
    Hand& hand = choreHand(farm);
    Outcome outcome = work(hand);
    spendChore(farm, hand, where);
    return outcome;
}

} // namespace petyard::farm
