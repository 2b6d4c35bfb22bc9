#pragma once

#include "farm/Order.h"

// What the farm can be told to do. Each function finds what its arguments name, and calls a rule. Its row in the
// table says how it is written, and `OrdersOf<orderPet>::with(id)` gives the same order without words.
namespace petyard::farm {

QList<Action> lookActions();

QList<Action> careActions();
Outcome orderOpen(Farm& farm);
Outcome orderRestart(Farm& farm);
Outcome orderSkipGuide(Farm& farm);
Outcome orderWait(Farm& farm, const Number& minutes);
Outcome orderEndDay(Farm& farm, const std::optional<Number>& days);
Outcome orderPet(Farm& farm, const QString& animal);
Outcome orderHarvest(Farm& farm, const QString& animal);
Outcome orderNurse(Farm& farm, const QString& animal);
Outcome orderTreat(Farm& farm, const QString& animal, const std::optional<QString>& good);
Outcome orderClearWell(Farm& farm);
Outcome orderGather(Farm& farm, const std::optional<Number>& patch);
Outcome orderFill(Farm& farm, const Choice<QString>& vessel);
Outcome orderDoor(Farm& farm, const Choice<Spot>& house, const Choice<bool>& open);
Outcome orderScythe(Farm& farm, const std::optional<Number>& patch);
Outcome orderSow(Farm& farm);
Outcome orderBuy(Farm& farm, const QString& thing, const std::optional<Number>& count, const QString& name);
Outcome orderSell(Farm& farm, const QStringList& wishes);
Outcome orderSellAnimal(Farm& farm, const QString& animal);
Outcome orderIncubate(Farm& farm, const QString& egg);
Outcome orderChoose(Farm& farm, const Choice<QString>& kind, const QString& name);
Outcome orderAdopt(Farm& farm, const QString& wanderer);
Outcome orderName(Farm& farm, const QString& animal, const QString& name);
Outcome orderOwner(Farm& farm, const QString& animal, const QString& hand);

QList<Action> landActions();
Outcome orderBuild(Farm& farm, const QString& building);
Outcome orderDemolish(Farm& farm, const QString& building);
Outcome orderHammer(Farm& farm, const std::optional<QString>& building);
Outcome orderLendCart(Farm& farm, const Choice<bool>& lends);
Outcome orderPlant(Farm& farm, const QString& crop, const std::optional<Number>& patch);
Outcome orderWater(Farm& farm);
Outcome orderReap(Farm& farm, const std::optional<Number>& patch);
Outcome orderMake(Farm& farm, const QString& machine, const std::optional<QString>& good);

QList<Action> villageActions();
Outcome orderDeliver(Farm& farm, const QString& id, const std::optional<Team>& team, bool withCart,
                     const std::optional<QString>& horse);
Outcome orderEnter(Farm& farm, const QString& entry);
Outcome orderOuting(Farm& farm, const Choice<Aim>& kind);
Outcome orderBring(Farm& farm, const QString& thing, const std::optional<QString>& hand);

QList<Action> crewActions();
Outcome orderActivate(Farm& farm, const QString& hand);
Outcome orderSuccessor(Farm& farm, const QString& hand);
Outcome orderJob(Farm& farm, const QString& hand, const Choice<Job>& job, const std::optional<Number>& coins);
Outcome orderProfession(Farm& farm, const QString& hand, const Choice<Profession>& profession);
Outcome orderEat(Farm& farm, const QString& hand);
Outcome orderDrink(Farm& farm, const QString& hand);
Outcome orderCure(Farm& farm, const QString& who);
Outcome orderPack(Farm& farm, const QString& hand, const QString& good, const std::optional<Number>& count);
Outcome orderUnpack(Farm& farm, const QString& hand, const QString& good, const std::optional<Number>& count);
Outcome orderEquip(Farm& farm, const QString& who, const QString& gear);
Outcome orderUnequip(Farm& farm, const QString& who, const QString& gear);
Outcome orderGear(Farm& farm, const QString& who, const QString& gear, const Choice<bool>& isEffect,
                  const Choice<bool>& on);

QList<Action> horseActions();
Outcome orderLearn(Farm& farm, const QString& hand, const std::optional<Choice<QString>>& topic);
Outcome orderFetch(Farm& farm, const QStringList& horses, const Team& team, const std::optional<Number>& spareFeed);
Outcome orderTend(Farm& farm, const QString& horse);
Outcome orderTrain(Farm& farm, const QString& horse, const std::optional<QString>& trainer, bool forRiding);
Outcome orderRide(Farm& farm, const QString& horse);
Outcome orderDismount(Farm& farm);
Outcome orderMove(Farm& farm, const QString& horse, const Choice<Spot>& home);
Outcome orderRest(Farm& farm, const QString& horse);
Outcome orderBreed(Farm& farm, const QString& horse, const QString& mate, const QString& foalName);
Outcome orderTrip(Farm& farm, const Choice<Stop>& destination, const Team& team, bool withCart,
                  const std::optional<QString>& horse, const QStringList& cargo, const std::optional<Number>& spareFeed,
                  const std::optional<Number>& rounds, const std::optional<Number>& everyDays, bool withoutUpkeep,
                  const std::optional<QString>& escort, const QStringList& supplies);
Outcome orderRecall(Farm& farm, const QString& trip);
Outcome orderRelieve(Farm& farm, const QString& trip);
Outcome orderRepair(Farm& farm, const std::optional<QString>& cart);
Outcome orderCancel(Farm& farm, const QString& projectOrSchedule);

QList<Action> tradeActions();
Outcome orderOffer(Farm& farm, const QString& to, const QStringList& give, const QStringList& want,
                   const std::optional<Number>& rounds, const Team& team, bool withCart,
                   const std::optional<QString>& horse);
Outcome orderAccept(Farm& farm, const QString& offer, const Team& team, bool withCart,
                    const std::optional<QString>& horse);
Outcome orderDecline(Farm& farm, const QString& offer);
Outcome orderWithdraw(Farm& farm, const QString& offer);
Outcome orderCollect(Farm& farm, const Team& team, bool withCart, const std::optional<QString>& horse);
Outcome orderOfferHorse(Farm& farm, const QString& horse, const QString& to, const Number& price);
Outcome orderAcceptHorse(Farm& farm, const QString& offer, const Team& team);
Outcome orderSteward(Farm& farm, const QString& hand, const QStringList& sells, const QStringList& keeps,
                     const std::optional<Number>& coins, const std::optional<Number>& feed,
                     const std::optional<QString>& horse);
Outcome orderJoin(Farm& farm, const QString& invitation, const QString& name);
Outcome orderLeave(Farm& farm, bool byForce);
Outcome orderSync(Farm& farm);

QStringList idsOf(Farm& farm, const Team& team);
Party partyFor(Farm& farm, Stop destination, const Team& team, bool withCart, const std::optional<QString>& horse);
/// From `wool=3` or `coins=900`.
Stock stockFrom(const Farm& farm, const QStringList& wishes);
Offer offerCalled(const Farm& farm, const QString& id);
/// Does the work as a chore of the active friend's, who is then seen at `where`.
Outcome asChore(Farm& farm, const QString& where, const std::function<Outcome(Hand&)>& work);

} // namespace petyard::farm
