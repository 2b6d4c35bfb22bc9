#pragma once

#include "farm/Actions.h"

#include <QtQml/qqmlregistration.h>

namespace petyard {

/// An order, and how the window gives it. QML only hands it on.
struct FarmOrder {
    Q_GADGET
    QML_VALUE_TYPE(farmOrder)

public:
    farm::Order order{};
    /// One that commits to something shows its quote first.
    bool asksFirst = false;
    /// Who hops for joy.
    QString cheered{};
    /// The page of the panel that shows the result.
    QString nextPage{};
    /// For one that brings an animal: the same order, with its name.
    std::function<farm::Order(const QString&)> named{};
};

/// The orders that the window can give. Friends, animals and things are given by their ids.
class FarmOrders : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static petyard::FarmOrder open() { return atOnce<farm::orderOpen>(); }
    Q_INVOKABLE static petyard::FarmOrder restart() { return thenShowing("today", quoted<farm::orderRestart>()); }
    Q_INVOKABLE static petyard::FarmOrder skipGuide() { return atOnce<farm::orderSkipGuide>(); }
    Q_INVOKABLE static petyard::FarmOrder wait(int minutes) { return atOnce<farm::orderWait>(minutes); }
    Q_INVOKABLE static petyard::FarmOrder endDay()
    {
        return thenShowing("today", atOnce<farm::orderEndDay>(std::nullopt));
    }

    Q_INVOKABLE static petyard::FarmOrder pet(const QString& animal) { return atOnce<farm::orderPet>(animal); }
    Q_INVOKABLE static petyard::FarmOrder harvest(const QString& animal) { return atOnce<farm::orderHarvest>(animal); }
    Q_INVOKABLE static petyard::FarmOrder nurse(const QString& animal) { return atOnce<farm::orderNurse>(animal); }
    Q_INVOKABLE static petyard::FarmOrder treat(const QString& animal)
    {
        return atOnce<farm::orderTreat>(animal, std::nullopt);
    }
    Q_INVOKABLE static petyard::FarmOrder rename(const QString& animal, const QString& name)
    {
        return atOnce<farm::orderName>(animal, name);
    }
    Q_INVOKABLE static petyard::FarmOrder setOwner(const QString& animal, const QString& hand)
    {
        return atOnce<farm::orderOwner>(animal, hand);
    }
    Q_INVOKABLE static petyard::FarmOrder sellAnimal(const QString& animal)
    {
        return quoted<farm::orderSellAnimal>(animal);
    }
    Q_INVOKABLE static petyard::FarmOrder choose(const QString& kind) { return naming<farm::orderChoose>(kind); }
    static FarmOrder adopt(const QString& wanderer) { return quoted<farm::orderAdopt>(wanderer); }
    static FarmOrder fill(const QString& vessel) { return atOnce<farm::orderFill>(vessel); }
    static FarmOrder setDoor(farm::Spot house, bool isOpen) { return atOnce<farm::orderDoor>(house, isOpen); }
    static FarmOrder gather(int patch) { return atOnce<farm::orderGather>(patch); }
    static FarmOrder scythe(int patch) { return atOnce<farm::orderScythe>(patch); }
    Q_INVOKABLE static petyard::FarmOrder scytheFullest() { return atOnce<farm::orderScythe>(std::nullopt); }
    Q_INVOKABLE static petyard::FarmOrder sow() { return quoted<farm::orderSow>(); }

    Q_INVOKABLE static petyard::FarmOrder buy(const QString& thing, int count)
    {
        return quoted<farm::orderBuy>(thing, count, QString());
    }
    Q_INVOKABLE static petyard::FarmOrder sell(const QString& good, int count)
    {
        return quoted<farm::orderSell>(QStringList{farm::wishFor(good, count)});
    }
    Q_INVOKABLE static petyard::FarmOrder sellProduce() { return quoted<farm::orderSell>(QStringList()); }
    Q_INVOKABLE static petyard::FarmOrder incubate(const QString& egg) { return quoted<farm::orderIncubate>(egg); }
    Q_INVOKABLE static petyard::FarmOrder buyAnimal(const QString& kind)
    {
        return naming<farm::orderBuy>(kind, std::nullopt);
    }
    static FarmOrder build(const QString& building) { return quoted<farm::orderBuild>(building); }
    Q_INVOKABLE static petyard::FarmOrder demolish(const QString& building)
    {
        return quoted<farm::orderDemolish>(building);
    }
    Q_INVOKABLE static petyard::FarmOrder hammer(const QString& site) { return atOnce<farm::orderHammer>(site); }
    Q_INVOKABLE static petyard::FarmOrder lendCart(bool lends) { return atOnce<farm::orderLendCart>(lends); }
    Q_INVOKABLE static petyard::FarmOrder plant(const QString& crop)
    {
        return atOnce<farm::orderPlant>(crop, std::nullopt);
    }
    static FarmOrder water() { return atOnce<farm::orderWater>(); }
    static FarmOrder reap(int patch) { return atOnce<farm::orderReap>(patch); }
    static FarmOrder make(const QString& machine) { return atOnce<farm::orderMake>(machine, std::nullopt); }
    static FarmOrder clearWell() { return atOnce<farm::orderClearWell>(); }

    Q_INVOKABLE static petyard::FarmOrder deliver(const QString& request)
    {
        return atOnce<farm::orderDeliver>(request, std::nullopt, false, std::nullopt);
    }
    Q_INVOKABLE static petyard::FarmOrder enter(const QString& entry) { return quoted<farm::orderEnter>(entry); }
    Q_INVOKABLE static petyard::FarmOrder outing(const QString& kind)
    {
        return quoted<farm::orderOuting>(withName<farm::Aim>(kind));
    }
    /// `hand` is empty but for a gift.
    Q_INVOKABLE static petyard::FarmOrder bring(const QString& thing, const QString& hand)
    {
        return quoted<farm::orderBring>(thing, unlessEmpty(hand));
    }

    Q_INVOKABLE static petyard::FarmOrder activate(const QString& hand) { return atOnce<farm::orderActivate>(hand); }
    Q_INVOKABLE static petyard::FarmOrder setSuccessor(const QString& hand)
    {
        return atOnce<farm::orderSuccessor>(hand);
    }
    Q_INVOKABLE static petyard::FarmOrder setJob(const QString& hand, const QString& job)
    {
        return job == nameOf(farm::Job::Rest) ? atOnce<farm::orderJob>(hand, farm::Job::Rest, std::nullopt)
                                              : quoted<farm::orderJob>(hand, withName<farm::Job>(job), std::nullopt);
    }
    Q_INVOKABLE static petyard::FarmOrder capGroom(const QString& hand, const QString& coins)
    {
        return quoted<farm::orderJob>(hand, farm::Job::Groom, farm::Number(coins));
    }
    Q_INVOKABLE static petyard::FarmOrder setProfession(const QString& hand, const QString& profession)
    {
        return quoted<farm::orderProfession>(hand, withName<farm::Profession>(profession));
    }
    Q_INVOKABLE static petyard::FarmOrder eat(const QString& hand) { return atOnce<farm::orderEat>(hand); }
    Q_INVOKABLE static petyard::FarmOrder drink(const QString& hand) { return atOnce<farm::orderDrink>(hand); }
    Q_INVOKABLE static petyard::FarmOrder cure(const QString& who) { return atOnce<farm::orderCure>(who); }
    Q_INVOKABLE static petyard::FarmOrder pack(const QString& hand, const QString& good)
    {
        return atOnce<farm::orderPack>(hand, good, 1);
    }
    Q_INVOKABLE static petyard::FarmOrder unpack(const QString& hand, const QString& good)
    {
        return atOnce<farm::orderUnpack>(hand, good, 1);
    }
    Q_INVOKABLE static petyard::FarmOrder equip(const QString& who, const QString& gear)
    {
        return atOnce<farm::orderEquip>(who, gear);
    }
    Q_INVOKABLE static petyard::FarmOrder unequip(const QString& who, const QString& gear)
    {
        return atOnce<farm::orderUnequip>(who, gear);
    }
    Q_INVOKABLE static petyard::FarmOrder useGear(const QString& who, const QString& gear, bool on)
    {
        return atOnce<farm::orderGear>(who, gear, true, on);
    }
    Q_INVOKABLE static petyard::FarmOrder showGear(const QString& who, const QString& gear, bool on)
    {
        return atOnce<farm::orderGear>(who, gear, false, on);
    }

    Q_INVOKABLE static petyard::FarmOrder learn(const QString& hand, const QString& topic)
    {
        return quoted<farm::orderLearn>(hand, farm::Choice<QString>(topic));
    }
    Q_INVOKABLE static petyard::FarmOrder fetch(const QStringList& horses, const QStringList& team)
    {
        return thenShowing("roads", quoted<farm::orderFetch>(horses, farm::Team{team}, std::nullopt));
    }
    Q_INVOKABLE static petyard::FarmOrder tend(const QString& horse) { return atOnce<farm::orderTend>(horse); }
    Q_INVOKABLE static petyard::FarmOrder train(const QString& horse, bool forRiding)
    {
        return quoted<farm::orderTrain>(horse, std::nullopt, forRiding);
    }
    Q_INVOKABLE static petyard::FarmOrder ride(const QString& horse) { return atOnce<farm::orderRide>(horse); }
    Q_INVOKABLE static petyard::FarmOrder dismount() { return atOnce<farm::orderDismount>(); }
    Q_INVOKABLE static petyard::FarmOrder move(const QString& horse, const QString& home)
    {
        return atOnce<farm::orderMove>(horse, withName<farm::Spot>(home));
    }
    Q_INVOKABLE static petyard::FarmOrder rest(const QString& horse) { return quoted<farm::orderRest>(horse); }
    Q_INVOKABLE static petyard::FarmOrder breed(const QString& horse, const QString& mate)
    {
        return naming<farm::orderBreed>(horse, mate);
    }
    /// With no `horse`, on foot. With no `cargo`, all produce.
    Q_INVOKABLE static petyard::FarmOrder trip(const QString& stop, const QStringList& team, bool withCart,
                                               const QString& horse, const QStringList& cargo, int spareFeed,
                                               int rounds, int everyDays, bool withUpkeep, const QString& escort,
                                               const QStringList& supplies)
    {
        return thenShowing("roads", quoted<farm::orderTrip>(withName<farm::Stop>(stop), farm::Team{team}, withCart,
                                                            unlessEmpty(horse), cargo, spareFeed, rounds, everyDays,
                                                            !withUpkeep, unlessEmpty(escort), supplies));
    }
    Q_INVOKABLE static petyard::FarmOrder recall(const QString& trip) { return quoted<farm::orderRecall>(trip); }
    Q_INVOKABLE static petyard::FarmOrder relieve(const QString& trip) { return quoted<farm::orderRelieve>(trip); }
    Q_INVOKABLE static petyard::FarmOrder repair(const QString& cart) { return quoted<farm::orderRepair>(cart); }
    Q_INVOKABLE static petyard::FarmOrder cancel(const QString& projectOrSchedule)
    {
        return quoted<farm::orderCancel>(projectOrSchedule);
    }

    /// `give`, `want` and `keep` are lists such as `wool=3`.
    Q_INVOKABLE static petyard::FarmOrder offer(const QString& to, const QStringList& give, const QStringList& want,
                                                int rounds, const QStringList& team, bool withCart,
                                                const QString& horse)
    {
        return thenShowing(
            "trade", quoted<farm::orderOffer>(to, give, want, rounds, farm::Team{team}, withCart, unlessEmpty(horse)));
    }
    Q_INVOKABLE static petyard::FarmOrder accept(const QString& offer, const QStringList& team, bool withCart,
                                                 const QString& horse)
    {
        return thenShowing("trade", quoted<farm::orderAccept>(offer, farm::Team{team}, withCart, unlessEmpty(horse)));
    }
    Q_INVOKABLE static petyard::FarmOrder haul(const QString& offer, const QStringList& team, bool withCart,
                                               const QString& horse)
    {
        return thenShowing("trade", quoted<farm::orderDeliver>(offer, farm::Team{team}, withCart, unlessEmpty(horse)));
    }
    Q_INVOKABLE static petyard::FarmOrder collect(const QStringList& team, bool withCart, const QString& horse)
    {
        return thenShowing("trade", quoted<farm::orderCollect>(farm::Team{team}, withCart, unlessEmpty(horse)));
    }
    Q_INVOKABLE static petyard::FarmOrder decline(const QString& offer) { return atOnce<farm::orderDecline>(offer); }
    Q_INVOKABLE static petyard::FarmOrder withdraw(const QString& offer) { return quoted<farm::orderWithdraw>(offer); }
    Q_INVOKABLE static petyard::FarmOrder offerHorse(const QString& horse, const QString& to, const QString& price)
    {
        return thenShowing("trade", quoted<farm::orderOfferHorse>(horse, to, farm::Number(price)));
    }
    Q_INVOKABLE static petyard::FarmOrder appoint(const QString& hand, const QStringList& sell, const QStringList& keep,
                                                  const QString& coins, const QString& feed, const QString& horse)
    {
        return quoted<farm::orderSteward>(hand, sell, keep, farm::Number(coins), farm::Number(feed),
                                          unlessEmpty(horse));
    }
    Q_INVOKABLE static petyard::FarmOrder dismissSteward()
    {
        return atOnce<farm::orderSteward>("off", QStringList(), QStringList(), std::nullopt, std::nullopt,
                                          std::nullopt);
    }
    Q_INVOKABLE static petyard::FarmOrder join(const QString& invitation, const QString& name)
    {
        return thenShowing("trade", quoted<farm::orderJoin>(invitation, name));
    }
    Q_INVOKABLE static petyard::FarmOrder leave(bool byForce) { return quoted<farm::orderLeave>(byForce); }
    Q_INVOKABLE static petyard::FarmOrder sync() { return atOnce<farm::orderSync>(); }

private:
    static std::optional<QString> unlessEmpty(const QString& id)
    {
        return id.isEmpty() ? std::nullopt : std::optional(id);
    }

    template <auto Function, typename... Arguments>
    static FarmOrder atOnce(const Arguments&... arguments)
    {
        return {.order = farm::OrdersOf<Function>::with(arguments...), .cheered = firstId(arguments...)};
    }

    template <auto Function, typename... Arguments>
    static FarmOrder quoted(const Arguments&... arguments)
    {
        FarmOrder order = atOnce<Function>(arguments...);
        order.asksFirst = true;
        return order;
    }

    /// For a function whose last argument is a name.
    template <auto Function, typename... Arguments>
    static FarmOrder naming(const Arguments&... arguments)
    {
        FarmOrder order = quoted<Function>(arguments..., QString());
        order.named = [=](const QString& name) { return farm::OrdersOf<Function>::with(arguments..., name); };
        return order;
    }

    static QString firstId(const auto&... /*arguments*/) { return {}; }
    static QString firstId(const QString& id, const auto&... /*others*/) { return id; }

    static FarmOrder thenShowing(const QString& page, FarmOrder order)
    {
        order.nextPage = page;
        return order;
    }

    template <typename Enum>
    static farm::Choice<Enum> withName(const QString& id)
    {
        return {id, namesOf<Enum>()};
    }
};

} // namespace petyard
