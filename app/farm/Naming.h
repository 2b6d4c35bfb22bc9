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
/// An entry of one of the figures' tables, by its id.
template <typename Entry>
const Entry& entryCalled(const QList<Entry>& table, const QString& word)
{
    const Entry* found = withId(table, word.trimmed().toLower());
    if (found == nullptr) {
        QStringList ids;
        for (const Entry& each : table)
            ids.append(each.id);
        refuse(noneOf(word, ids).message);
    }
    return *found;
}
/// The user's word, fit to be quoted in a refusal.
QString quotable(const QString& word);

/// A trip, a project or the like. `whenNone` has a place for the word.
template <typename List>
auto& numbered(List& list, const QString& word, const QString& whenNone)
{
    auto* found = withId(list, word.trimmed().toLower());
    if (found == nullptr)
        refuse(whenNone.arg(shortened(singleLine(word), 40)));
    return *found;
}

/// The wish made fit to be a name, or with none, a name that nobody has.
QString nameFrom(const Farm& farm, const QString& wish);

} // namespace petyard::farm
