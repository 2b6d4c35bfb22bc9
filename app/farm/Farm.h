#pragma once

#include "core/Calendar.h"
#include "core/Text.h"
#include "farm/Rules.h"
#include "farm/State.h"

namespace petyard::farm {

constexpr int hour = 60;

/// Thrown by a rule that says no. Rules work on a copy, which is then dropped, so a refusal changes nothing.
struct Refusal : std::exception {
    explicit Refusal(QString why) : reason(std::move(why)) {}

    QString reason;
};

[[noreturn]] void refuse(const QString& reason);

/// A state with the rules that govern it, and the questions that every rule asks.
struct Farm : State {
    const Rules* rules = nullptr;
    /// Not stored. Time then stops short at each new slip, so that the market can answer it before the rest passes.
    bool pausesForMarket = false;

    int dayLength() const { return rules->calendar.dusk - rules->calendar.dawn; }
    /// Waking minutes since the first dawn. Nights take none.
    int now() const { return (day - 1) * dayLength() + minute - rules->calendar.dawn; }
    int dayOfSeason() const { return (day - 1) % rules->calendar.seasonDays + 1; }
    bool isInMarket() const { return !trading.market.isEmpty(); }
    bool isNight() const { return minute >= rules->calendar.dusk; }
    Season season() const { return seasonOf(day); }
    Season seasonOf(int someDay) const { return static_cast<Season>((someDay - 1) / rules->calendar.seasonDays % 4); }
    Sky sky() const { return skyOf(day); }
    Sky skyOf(int someDay) const;
    bool isWet() const { return sky() >= Sky::Rain; }
    /// From 0 to 1, and always the same for one farm, day and purpose. Asking rolls no dice.
    double luckOf(int someDay, quint32 purpose) const;

    /// From −1 to 1.
    double luck() const { return 2 * luckOf(day, 1) - 1; }

    /// For a copy that looks ahead: its rolls are then not those that will come.
    void changeDice();
    double roll();
    bool chance(double likelihood) { return roll() < likelihood; }
    int between(Range range) { return range[0] + static_cast<int>(roll() * (range[1] - range[0] + 1)); }

    bool has(const QString& building) const { return built.contains(building); }
    /// Such as the coop's `heater`.
    bool has(Spot where, const QString& machine) const { return has(nameOf(where) + '-' + machine); }
    bool hasOrBuilds(const QString& building) const { return has(building) || withId(sites, building) != nullptr; }
    const Building& building(const QString& id) const { return *withId(rules->buildings, id); }
    const Good& good(const QString& id) const { return *withId(rules->goods, id); }
    /// In the coop or the barn.
    int spaceIn(Spot where) const;
    int decorations() const;
    House& house(Spot where) { return where == Spot::Coop ? coop : barn; }
    const House& house(Spot where) const { return where == Spot::Coop ? coop : barn; }
    int countAt(Spot where) const;
    const Kind& kindOf(const Animal& animal) const { return *withId(rules->kinds, animal.kind); }
    bool isGrown(const Animal& animal) const { return animal.age >= kindOf(animal).grownAt; }
    /// The trip or project that has this friend, horse or cart, or null.
    const Trip* tripOf(const QString& id) const;
    const Project* projectOf(const QString& id) const;
    /// Of a friend or an animal. Empty if there is none.
    QString nameWithId(const QString& id) const;

    QString newId(const QString& stem) { return QString("%1-%2").arg(stem).arg(++serial); }
    void note(const QString& icon, const QString& text, bool urgent = false);
    QList<Note> notesAfter(int number) const;
    void mark(const QString& deed);
};

/// Adds to a figure, and keeps it from 0 to `most`.
inline void shift(int& figure, int change, int most = full)
{
    figure = std::clamp(figure + change, 0, most);
}

} // namespace petyard::farm
