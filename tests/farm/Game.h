#pragma once

#include "farm/Audit.h"
#include "farm/Crew.h"
#include "farm/Days.h"
#include "farm/Flock.h"
#include "farm/Naming.h"
#include "farm/Order.h"
#include "farm/Record.h"
#include "ipc/Messages.h"
#include "support/Scratch.h"

namespace petyard::testing {

inline const farm::Rules& shippedRules()
{
    static const farm::Rules rules = *farm::Rules::load(Scratch().folders().farmFigures());
    return rules;
}

/// From a line such as `trip market --team=Ann,Bo --cart`.
inline Request requestOf(const QString& line)
{
    Request request{"farm", {}, {}};
    for (const QString& word : line.split(' ', Qt::SkipEmptyParts)) {
        if (word.startsWith("--"))
            request.options[word.mid(2).section('=', 0, 0)] =
                word.contains('=') ? QJsonValue(word.section('=', 1)) : true;
        else
            request.arguments.append(word);
    }
    return request;
}

inline Result<farm::Answer> obeyLine(const farm::Farm& farm, const QString& line)
{
    const Request request = requestOf(line);
    const Result<farm::Order> order = farm::parseOrder(request.arguments, request.options);
    return order ? obey(farm, *order) : order.error();
}

/// The rules alone, with the friends Ann, Bo and Cy, and a full purse.
struct Game {
    explicit Game(quint32 seed = 1) : rules(shippedRules()), farm(farm::newFarm(rules, seed))
    {
        for (const char* name : {"Ann", "Bo", "Cy"})
            friends.append({.id = QString(name).toLower(), .name = name});
        enrol(farm, friends);
        earn(farm, 100'000, "a test");
    }
    Q_DISABLE_COPY_MOVE(Game)
    ~Game() = default;

    /// No wet days, wanderers, hazards, births or mishaps, but for those that the test brings. Animals are all alike.
    void calm()
    {
        rules.calendar.wetChance = {};
        rules.care.wandererChance = rules.travel.fireChance = rules.travel.fallChance = rules.travel.lameChance =
            rules.work.strainChance = rules.care.illChance = rules.care.birthChance = rules.care.murkyChance = 0;
        rules.travel.raidChance = rules.market.awayChance = rules.market.horseChance = 0;
        rules.care.statSpread = 0;
        for (farm::Animal& animal : farm.animals)
            std::tie(animal.strength, animal.agility, animal.intellect) = std::tuple_cat(farm.kindOf(animal).stats);
    }

    /// For counting coins: no rewards and no wages.
    void keepBooksPlain()
    {
        rules.goals.clear();
        rules.work.wages.clear();
    }

    Result<farm::Answer> attempt(const QString& line)
    {
        Result<farm::Answer> answer = obeyLine(farm, line);
        if (answer && answer->changed)
            farm = *answer->changed;
        enrol(farm, friends);
        const QString fault = audit(farm);
        QTest::qVerify(fault.isEmpty(), qPrintable(line), qPrintable(fault), __FILE__, __LINE__);
        return answer;
    }

    /// Lines are parted by `;`. A refusal fails the test.
    QJsonValue play(const QString& lines)
    {
        QJsonValue value;
        for (const QString& line : lines.split(';')) {
            const Result<farm::Answer> answer = attempt(line);
            QTest::qVerify(bool(answer), qPrintable(line), answer ? "" : qPrintable(answer.error().message), __FILE__,
                           __LINE__);
            value = answer ? answer->value : QJsonValue();
        }
        return value;
    }

    bool refuses(const QString& line, const QString& why)
    {
        const Result<farm::Answer> answer = attempt(line);
        if (!answer && !answer.error().message.contains(why))
            qWarning() << answer.error().message;
        return !answer && answer.error().message.contains(why);
    }

    farm::Animal& animal(const QString& name) { return *std::ranges::find(farm.animals, name, &farm::Animal::name); }
    farm::Hand& hand(const QString& name) { return *withId(farm.hands, name.toLower()); }
    int booked(const QString& what, const QString& why) const { return farm.ledger.value(what).value(why); }
    bool told(const QString& words) const
    {
        return std::ranges::any_of(farm.notes, [&](const farm::Note& note) { return note.text.contains(words); });
    }

    farm::Rules rules;
    farm::Farm farm;
    QList<Friend> friends;
};

} // namespace petyard::testing

#define QREFUSES(line, why) QVERIFY2(game.refuses(line, why), qPrintable(line))
