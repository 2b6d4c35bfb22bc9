#include "farm/Naming.h"

#include "core/Friend.h"

namespace petyard::farm {
namespace {

Creature& theOneCalled(const QList<Creature*>& candidates, const QString& word, const QString& whenNone)
{
    const QString name = singleLine(word);
    QList<Creature*> matches;
    QStringList ids;
    for (Creature* candidate : candidates) {
        if (candidate->id.compare(name, Qt::CaseInsensitive) == 0)
            return *candidate;
        if (sameWords(candidate->name, name)) {
            matches.append(candidate);
            ids.append(candidate->id);
        }
    }
    if (matches.isEmpty())
        refuse(whenNone.arg(quotable(word)));
    if (matches.size() > 1)
        refuse(Text::tr("\"%1\" is ambiguous. Use one of these ids: %2.").arg(name, ids.join(", ")));
    return *matches.first();
}

template <typename List, typename Test>
QList<Creature*> those(List& list, Test test)
{
    QList<Creature*> found;
    for (auto& creature : list) {
        if (std::invoke(test, creature))
            found.append(&creature);
    }
    return found;
}

} // namespace

Hand& handCalled(Farm& farm, const QString& idOrName)
{
    return static_cast<Hand&>(
        theOneCalled(those(farm.hands, std::not_fn(&Hand::away)), idOrName, Text::tr("No friend \"%1\" is here.")));
}

Animal& animalCalled(Farm& farm, const QString& idOrName)
{
    return static_cast<Animal&>(
        theOneCalled(those(farm.animals, &Animal::isOwned), idOrName, Text::tr("You have no animal \"%1\".")));
}

Animal& horseCalled(Farm& farm, const QString& idOrName)
{
    const auto isOwnHorse = [](const Animal& animal) { return animal.isOwned() && animal.isHorse(); };
    return static_cast<Animal&>(
        theOneCalled(those(farm.animals, isOwnHorse), idOrName, Text::tr("You have no horse \"%1\".")));
}

Animal& strangerCalled(Farm& farm, const QString& idOrName, Spot where)
{
    return static_cast<Animal&>(
        theOneCalled(those(farm.animals, [where](const Animal& animal) { return animal.place == where; }), idOrName,
                     where == Spot::Supplier ? Text::tr("The supplier has no horse \"%1\".")
                                             : Text::tr("No wanderer \"%1\" is visiting.")));
}

Creature& creatureCalled(Farm& farm, const QString& idOrName)
{
    return theOneCalled(those(farm.hands, std::not_fn(&Hand::away)) + those(farm.animals, &Animal::isOwned), idOrName,
                        Text::tr("You have no friend or animal \"%1\"."));
}

Item itemCalled(const Rules& rules, const QString& key)
{
    const Item item = Item::of(rules, key.trimmed().toLower());
    if (item.good == nullptr)
        refuse(Text::tr("There is no such thing as \"%1\". \"petyard farm stall\" lists what there is.")
                   .arg(quotable(key)));
    return item;
}

Error noneOf(const QString& word, const QStringList& choices)
{
    return {Text::tr("\"%1\" is none of: %2.").arg(quotable(word), choices.join(", "))};
}

QString quotable(const QString& word)
{
    return shortened(singleLine(word), Friend::maxNameLength);
}

QString nameFrom(const Farm& farm, const QString& wish)
{
    if (QString name = visibleLine(wish); !name.isEmpty()) {
        if (characterCount(name) > Friend::maxNameLength)
            refuse(Text::tr("A name has at most %1 characters.").arg(Friend::maxNameLength));
        return name;
    }
    const QStringList& names = farm.rules->names;
    for (qsizetype tried = 0;; ++tried) {
        QString name = names[(farm.seed + tried) % names.size()];
        if (tried >= names.size())
            name += QString(" %1").arg(tried / names.size() + 1);
        const auto hasIt = [&name](const Creature& creature) { return creature.name == name; };
        if (std::ranges::none_of(farm.animals, hasIt) && std::ranges::none_of(farm.hands, hasIt))
            return name;
    }
}

} // namespace petyard::farm
