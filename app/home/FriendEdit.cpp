#include "home/FriendEdit.h"

#include "core/Text.h"
#include "home/Lookup.h"
#include "home/Providers.h"

#include <QUuid>

namespace petyard {
namespace {

template <typename Enum>
Status setChoice(Enum& field, const QString& key, const QString& value)
{
    const Result<QString> word = choose(key, value, namesOf<Enum>());
    if (!word)
        return word.error();
    field = fromName<Enum>(*word).value_or(field);
    return Done{};
}

Status setFlag(bool& field, const QString& key, const QString& value)
{
    const Result<QString> word = choose(key, value, {"true", "false"});
    if (!word)
        return word.error();
    field = *word == "true";
    return Done{};
}

Status setText(QString& field, const QString& key, const QString& text, int maxLength)
{
    if (characterCount(text) > maxLength)
        return Error{Text::tr("%1 is over the limit of %2 characters.").arg(key).arg(maxLength)};
    field = text;
    return Done{};
}

Status setName(Friend& pal, const QString& value)
{
    if (visibleLine(value).isEmpty())
        return Error{Text::tr("A friend needs a name.")};
    return setText(pal.name, "name", singleLine(value), Friend::maxNameLength);
}

Status setSize(Friend& pal, const QString& value)
{
    const int size = value.toInt();
    if (size < Friend::minSize || size > Friend::maxSize)
        return Error{Text::tr("size is a whole number from %1 to %2.").arg(Friend::minSize).arg(Friend::maxSize)};
    pal.size = size;
    return Done{};
}

Status setPet(const Home& home, Friend& pal, const QString& value)
{
    const Result<Pet> pet = lookUpPet(home.shelf(), value);
    if (!pet)
        return pet.error();
    pal.pet = pet->id;
    if (!pet->offersStyles())
        pal.visualStyle = VisualStyle::Illustrated;
    return Done{};
}

Status setAgents(Friend& pal, const QString& value)
{
    pal.agents.clear();
    for (const QString& name : QString(value).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        if (Status status = setChoice(pal.agents.emplace_back(), "agents", name); !status)
            return status;
    }
    return Done{};
}

Status setProvider(Home& home, Friend& pal, const QString& value)
{
    const Result<Provider> provider = meansNoProvider(value) ? Provider() : lookUpProvider(home, value);
    if (!provider)
        return provider.error();
    pal.provider = provider->name;
    return Done{};
}

Status setField(Home& home, Friend& pal, const QString& key, const QString& value)
{
    if (key == "name")
        return setName(pal, value);
    if (key == "pet")
        return setPet(home, pal, value);
    if (key == "visualStyle")
        return setChoice(pal.visualStyle, key, value);
    if (key == "relation")
        return setChoice(pal.relation, key, value);
    if (key == "callMe")
        return setText(pal.callMe, key, visibleLine(value), Friend::maxNameLength);
    if (key == "persona")
        return setText(pal.persona, key, value.trimmed(), Friend::maxPersonaLength);
    if (key == "size")
        return setSize(pal, value);
    if (key == "place")
        return setChoice(pal.place, key, value);
    if (key == "stay")
        return setFlag(pal.stays, key, value);
    if (key == "agents")
        return setAgents(pal, value);
    if (key == "provider")
        return setProvider(home, pal, value);
    return Error{Text::tr("A friend has no \"%1\". The keys are: name, pet, visualStyle, relation, callMe, persona, "
                          "size, place, stay, agents, provider.")
                     .arg(singleLine(key))};
}

/// The choices that depend on the pet, held against the pet that the friend ends up with.
Status checkAgainstPet(const Home& home, const Friend& before, const Friend& after, bool styleChosen)
{
    const Result<Pet> pet = home.shelf().pet(after.pet);
    if (styleChosen && after.visualStyle == VisualStyle::Realistic && !(pet && pet->offersStyles()))
        return Error{Text::tr("Only an imported pet with a realistic default sheet has a realistic style.")};
    // No look changes a relationship, so a look that does not go with it is refused.
    const bool pairingIsNew = after.relation != before.relation || after.pet != before.pet;
    if (pairingIsNew && after.relation == Relation::Partner && pet && !pet->offersPartner)
        return Error{Text::tr("%1 cannot be a partner. Choose another relationship or another look.").arg(pet->name)};
    return Done{};
}

} // namespace

Result<Friend> edited(Home& home, Friend pal, const QMap<QString, QString>& changes)
{
    const Friend before = pal;
    // In the order of the keys, so "pet" resets the style before "visualStyle" sets it.
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        if (const Status status = setField(home, pal, key, value); !status)
            return status.error();
    }
    if (const Status status = checkAgainstPet(home, before, pal, changes.contains("visualStyle")); !status)
        return status.error();
    return pal;
}

Friend newFriend(const Home& home, const Pet& pet)
{
    QString name = pet.name;
    const auto isTaken = [&name](const Friend& other) { return sameWords(other.name, name); };
    for (int number = 2; std::ranges::any_of(home.friends(), isTaken); ++number) {
        const QString suffix = ' ' + QString::number(number);
        name = shortened(pet.name, Friend::maxNameLength - suffix.size()) + suffix;
    }
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .name = name,
            .pet = pet.id,
            .invitedAt = home.clock().now()};
}

} // namespace petyard
