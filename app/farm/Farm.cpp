#include "farm/Farm.h"

#include <random>

namespace petyard::farm {

void refuse(const QString& reason)
{
    throw Refusal(reason);
}

// The standard fixes what seed_seq and minstd_rand give, unlike its distributions, so a farm plays alike everywhere.
double Farm::luckOf(int someDay, quint32 purpose) const
{
    std::seed_seq mixer{seed, static_cast<quint32>(someDay), purpose};
    quint32 mixed = 0;
    mixer.generate(&mixed, &mixed + 1);
    return std::ldexp(mixed, -32);
}

void Farm::changeDice()
{
    dice = static_cast<quint32>(std::ldexp(luckOf(0, dice), 30)) + 1;
}

double Farm::roll()
{
    dice = static_cast<quint32>(std::minstd_rand(dice)());
    return dice / double{std::minstd_rand::modulus};
}

Sky Farm::skyOf(int someDay) const
{
    // The guide's two days are fair.
    if (someDay <= 2)
        return Sky::Sun;
    const Season when = seasonOf(someDay);
    const double wet = rules->calendar.wetChance.at(static_cast<size_t>(when));
    const double luck = luckOf(someDay, 0);
    if (luck < wet)
        return when == Season::Winter ? Sky::Snow : Sky::Rain;
    return luck < wet + rules->calendar.windChance.at(static_cast<size_t>(when)) ? Sky::Wind : Sky::Sun;
}

int Farm::spaceIn(Spot where) const
{
    const QString annex = "big-" + nameOf(where);
    return rules->care.houseSpace + (has(annex) ? building(annex).room : 0);
}

int Farm::decorations() const
{
    return static_cast<int>(std::ranges::count_if(built, [this](const QString& id) { return building(id).adorns; }));
}

int Farm::countAt(Spot where) const
{
    return static_cast<int>(std::ranges::count(animals, where, &Animal::place));
}

const Trip* Farm::tripOf(const QString& id) const
{
    const auto found = std::ranges::find_if(trips, [&id](const Trip& trip) {
        return trip.party.team.contains(id) || trip.party.cart == id || trip.party.horse == id ||
               (!id.isEmpty() && trip.party.escort == id) || trip.wanted.contains(id) || trip.fetched.contains(id);
    });
    return found == trips.end() ? nullptr : &*found;
}

const Project* Farm::projectOf(const QString& id) const
{
    const auto found = std::ranges::find_if(
        projects, [&id](const Project& project) { return project.hand == id || project.horse == id; });
    return found == projects.end() ? nullptr : &*found;
}

QString Farm::nameWithId(const QString& id) const
{
    const Creature* creature = withId(hands, id);
    creature = creature != nullptr ? creature : withId(animals, id);
    return creature != nullptr ? creature->name : QString();
}

void Farm::note(const QString& icon, const QString& text, bool urgent)
{
    notes.push_back({++lastNote, day, minute, text, icon, urgent});
}

QList<Note> Farm::notesAfter(int number) const
{
    QList<Note> later;
    std::ranges::copy_if(notes, std::back_inserter(later), [number](const Note& each) { return each.number > number; });
    return later;
}

void Farm::mark(const QString& deed)
{
    if (!marks.contains(deed))
        marks.append(deed);
}

} // namespace petyard::farm
