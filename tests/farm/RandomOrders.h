#pragma once

#include "farm/Farm.h"

#include <QRandomGenerator>

namespace petyard::testing {

/// Makes random orders for a farm, mostly about things that exist.
struct RandomOrders {
    using Animal = farm::Animal;
    using Job = farm::Job;
    using Spot = farm::Spot;

    RandomOrders(const farm::Farm& subject, quint32 seed) : farm(subject), rules(*subject.rules), random(seed) {}

    QString any(const QStringList& words) { return words.isEmpty() ? "none" : words[random.bounded(words.size())]; }
    template <typename List, typename Test = bool (*)(const typename List::value_type&)>
    QString anyOf(
        const List& list, Test test = [](const typename List::value_type&) { return true; })
    {
        QStringList ids;
        for (const auto& each : list) {
            if (std::invoke(test, each))
                ids.append(each.id);
        }
        return any(ids);
    }

    QString wordFor(const QString& place)
    {
        const auto at = [](Spot spot) { return [spot](const Animal& animal) { return animal.place == spot; }; };
        const QMap<QString, std::function<QString()>> words{
            {"F", [&] { return anyOf(farm.hands); }},
            {"A", [&] { return anyOf(farm.animals, &Animal::isOwned); }},
            {"H",
             [&] {
                 return anyOf(farm.animals, [](const Animal& animal) { return animal.isHorse() && animal.isOwned(); });
             }},
            {"S", [&] { return anyOf(farm.animals, at(Spot::Supplier)); }},
            {"W", [&] { return anyOf(farm.animals, at(Spot::Wandering)); }},
            {"K", [&] { return anyOf(rules.kinds); }},
            {"G", [&] { return anyOf(rules.goods); }},
            {"B", [&] { return anyOf(rules.buildings); }},
            {"R", [&] { return anyOf(farm.board); }},
            {"O", [&] { return anyOf(rules.offerings); }},
            {"E", [&] { return anyOf(farm.trading.seen.offers, &farm::Offer::isLive); }},
            {"M", [&] { return anyOf(farm.trading.seen.others); }},
            {"U", [&] { return any(farm.built); }},
            {"T", [&] { return anyOf(farm.trips); }},
            {"P", [&] { return random.bounded(4) == 0 ? anyOf(farm.projects) : anyOf(farm.schedules); }},
            {"J",
             [&] {
                 return any(namesOf<Job>() + QStringList{"carer", "carer", "groom", "groom", "rest"});
             }},
            {"N", [&] { return QString::number(random.bounded(1, 9)); }}};
        return words.contains(place) ? words[place]() : any(place.split('|'));
    }

    QString nextTrade()
    {
        static const QStringList forms =
            QString("offer {M} --give={hay|feed|wool}={N} --want=coins={N} --team={F} --rounds={1|2};"
                    "offer anyone --give=coins={N}00 --want={meal|hay|wool}={N} --team={F};"
                    "accept {E} --team={F};accept {E} --team={F},{F};decline {E};withdraw {E};deliver {E} --team={F};"
                    "collect --team={F};offer-horse {H} {M} --price={N}00;accept-horse {E} --team={F};"
                    "steward {F} --sell={egg|wool} --keep=feed={N} --coins={N}00 --feed={N};steward off;"
                    "job {F} groom --coins={N}0;trip {market|outpost} --team={F} --escort={F};"
                    "trip outpost --team={F} --supply=meal={N},feed={N}")
                .split(';');
        return filledIn(any(forms));
    }

    QString nextOrder()
    {
        static const QStringList forms =
            QString(
                "wait {N}0;wait {N}00;pet {A};harvest {A};gather;fill {coop|barn|bowl};door {coop|barn} "
                "{open|open|shut};scythe;sow;"
                "buy {K};buy {G};buy {hay|feed|meal} {N}0;buy feed 20;buy meal {N};sell {G};sell "
                "{hay|compost};sell {G}={N};"
                "sell-animal {A};build {B};incubate egg;choose {cat|dog};adopt {W};name {A} Dot;owner {A} {F};"
                "activate {F};job {F} {J};profession {F} shepherd;eat {F};drink {F};cure {F};pack {F} {G} "
                "{N};unpack {F} {G};"
                "equip {F} {hat|boots|satchel|gloves};equip {H} saddle;unequip {F} {hat|satchel};gear {F} satchel "
                "effect {on|off};"
                "learn {F};build {paddock|stable};fetch {S} --team={F} --spare=0;fetch {S} {S} "
                "--team={F},{F};tend {H};tend {H};"
                "train {H};rest {H};breed {H} {H};repair;trip {market|waystation|outpost} --team={F};"
                "trip {market|outpost} --team={F},{F} --cart --rounds={N};trip market --team={F} --horse={H};"
                "trip {market|waystation|outpost} --team={F},{F} --cart --horse={H} --spare={0|2} --rounds={1|3};"
                "recall {T};relieve {T};cancel {P};skip-guide;demolish {U};hammer;lend-cart {on|off|off};"
                "plant {turnip|wheat|cabbage};water;reap;make {whisk|press|loom};deliver {R};enter {A};enter egg;"
                "outing {explore|scout|errand};bring {O};bring jam {F};successor {F};nurse {A};treat {A};clear-well;"
                "learn {F} {seeds|joinery};train {H} --riding;equip {H} saddle;ride {H};dismount;move {H} "
                "{paddock|stable|stable}")
                .split(';');
        // Trips are short, so chance alone would seldom meet one that is in need.
        if (!farm.hazards.empty() && !farm.trips.empty() && random.bounded(3) == 0)
            return any({"wait 60", "relieve " + anyOf(farm.trips)});
        if (!farm.mount.isEmpty() && random.bounded(4) == 0)
            return "dismount";
        if (std::ranges::any_of(farm.animals, &Animal::schooled) && random.bounded(40) == 0)
            return filledIn(any({"buy saddle", "equip {H} saddle", "ride {H}"}));
        return random.bounded(6) == 0 ? nextTrade() : filledIn(any(forms));
    }

    /// Each `{…}` is a letter of `wordFor`, or words to choose among.
    QString filledIn(QString form)
    {
        QStringList parts = form.replace('}', '{').split('{');
        for (qsizetype index = 1; index < parts.size(); index += 2)
            parts[index] = wordFor(parts[index]);
        return parts.join("");
    }

    const farm::Farm& farm;
    const farm::Rules& rules;
    QRandomGenerator random;
};

} // namespace petyard::testing
