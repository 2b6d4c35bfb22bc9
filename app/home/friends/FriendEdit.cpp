#include "home/friends/FriendEdit.h"

#include "core/Text.h"
#include "home/Lookup.h"
#include "home/chat/Providers.h"

#include <QDir>
#include <QUuid>

namespace petyard {
namespace {

template <typename Enum>
Status readChoice(std::optional<Enum>& field, const QString& key, const QString& value)
{
    const Result<QString> word = choose(key, value, namesOf<Enum>());
    if (!word)
        return word.error();
    field = fromName<Enum>(*word);
    return Done{};
}

Status readFlag(std::optional<bool>& field, const QString& key, const QString& value)
{
    const Result<QString> word = choose(key, value, {"true", "false"});
    if (!word)
        return word.error();
    field = *word == "true";
    return Done{};
}

Status readTemper(std::optional<OrByPet<Temper>>& field, const QString& key, const QString& value)
{
    const Result<QString> word = choose(key, value, namesOf<Temper>() << autoWord);
    if (!word)
        return word.error();
    field = OrByPet<Temper>{fromName<Temper>(*word)};
    return Done{};
}

Status readPixelArt(std::optional<OrByPet<bool>>& field, const QString& key, const QString& value)
{
    const Result<QString> word = choose(key, value, {autoWord, "true", "false"});
    if (!word)
        return word.error();
    field = OrByPet<bool>{*word == autoWord ? std::nullopt : std::optional(*word == "true")};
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

Status setSize(Friend& pal, int size)
{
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

Status setOutfit(const Home& home, Friend& pal, const QString& value)
{
    QStringList outfits = QStringList{autoWord} + namesOf<Season>();
    if (const Result<Pet> pet = home.shelf().pet(pal.pet))
        outfits += pet->wardrobe.outfits.keys();
    const Result<QString> word = choose("outfit", value, outfits);
    if (!word)
        return word.error();
    pal.outfit = *word == autoWord ? QString() : *word;
    return Done{};
}

Status readAgents(QList<Agent>& agents, const QString& value)
{
    for (const QString& name : QString(value).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        std::optional<Agent> agent;
        Status status = readChoice(agent, "agents", name);
        if (!agent)
            return status;
        agents.append(*agent);
    }
    return Done{};
}

Status setProjects(Friend& pal, const QStringList& typed)
{
    constexpr qsizetype mostProjects = 100;
    constexpr qsizetype longestFolder = 4096;
    pal.projects.clear();
    for (QString folder : typed) {
        folder = folder.trimmed();
        if (folder == "~" || folder.startsWith("~/"))
            folder.replace(0, 1, QDir::homePath());
        folder = QDir::cleanPath(folder);
        if (folder.size() > longestFolder || folder == "." || folder == ".." ||
            (folder.contains('/') && QDir::isRelativePath(folder)))
            return Error{Text::tr("Give the project \"%1\" as a whole path, or as a folder's bare name.")
                             .arg(shortened(singleLine(folder), 80))};
        if (!folder.isEmpty() && !pal.projects.contains(folder))
            pal.projects.append(folder);
    }
    if (pal.projects.size() > mostProjects)
        return Error{Text::tr("A friend has at most %1 projects.").arg(mostProjects)};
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

Status readChange(FriendChanges& changes, const QString& key, const QString& value)
{
    const QMap<QString, std::optional<QString>*> texts{{"name", &changes.name},       {"pet", &changes.pet},
                                                       {"callMe", &changes.callMe},   {"outfit", &changes.outfit},
                                                       {"persona", &changes.persona}, {"provider", &changes.provider}};
    if (texts.contains(key)) {
        *texts[key] = value;
        return Done{};
    }
    if (key == "size") {
        changes.size = value.toInt();
        return Done{};
    }
    if (key == "visualStyle")
        return readChoice(changes.visualStyle, key, value);
    if (key == "pixelArt")
        return readPixelArt(changes.pixelArt, key, value);
    if (key == "temper")
        return readTemper(changes.temper, key, value);
    if (key == "relation")
        return readChoice(changes.relation, key, value);
    if (key == "place")
        return readChoice(changes.place, key, value);
    if (key == "stay")
        return readFlag(changes.stays, key, value);
    if (key == "appears")
        return readChoice(changes.appears, key, value);
    if (key == "projects") {
        changes.projects = value.split(',');
        return Done{};
    }
    if (key == "agents")
        return readAgents(changes.agents.emplace(), value);
    return Error{Text::tr("A friend has no \"%1\". The keys are: name, pet, visualStyle, outfit, pixelArt, temper, "
                          "relation, callMe, persona, size, place, stay, agents, appears, projects, provider.")
                     .arg(singleLine(key))};
}

Result<Friend> withChanges(Home& home, Friend pal, const FriendChanges& changes)
{
    Status status = Done{};
    if (changes.callMe)
        status = setText(pal.callMe, "callMe", visibleLine(*changes.callMe), Friend::maxNameLength);
    if (status && changes.name)
        status = setName(pal, *changes.name);
    if (status && changes.persona)
        status = setText(pal.persona, "persona", changes.persona->trimmed(), Friend::maxPersonaLength);
    if (status && changes.pet)
        status = setPet(home, pal, *changes.pet);
    // After the pet, whose outfit it must be.
    if (status && changes.outfit)
        status = setOutfit(home, pal, *changes.outfit);
    if (status && changes.provider)
        status = setProvider(home, pal, *changes.provider);
    if (status && changes.projects)
        status = setProjects(pal, *changes.projects);
    if (status && changes.size)
        status = setSize(pal, *changes.size);
    if (!status)
        return status.error();
    pal.agents = changes.agents.value_or(pal.agents);
    pal.appears = changes.appears.value_or(pal.appears);
    pal.chosenTemper = changes.temper ? changes.temper->value : pal.chosenTemper;
    pal.pixelArt = changes.pixelArt ? changes.pixelArt->value : pal.pixelArt;
    pal.place = changes.place.value_or(pal.place);
    pal.relation = changes.relation.value_or(pal.relation);
    pal.stays = changes.stays.value_or(pal.stays);
    // After the pet, which resets it.
    pal.visualStyle = changes.visualStyle.value_or(pal.visualStyle);
    return pal;
}

Result<Friend> edited(Home& home, const Friend& pal, const FriendChanges& changes)
{
    Result<Friend> after = withChanges(home, pal, changes);
    const Status fits = after ? checkAgainstPet(home, pal, *after, changes.visualStyle.has_value()) : Done{};
    return fits ? after : fits.error();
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
            .size = naturalSizeOf(pet),
            .invitedAt = home.clock().now()};
}

} // namespace petyard
