#include "farm/Projects.h"

#include "farm/Crew.h"
#include "farm/Fitness.h"
#include "farm/Flock.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Naming.h"

namespace petyard::farm {
namespace {

QJsonObject begin(Farm& farm, Project project)
{
    project.id = farm.newId(nameOf(project.aim));
    takeOut(farm, "feed", project.feed);
    farm.projects.push_back(project);
    return {{"id", project.id}};
}

void eatSetAside(Farm& farm, Project& project, int feed)
{
    const int eaten = std::min(feed, project.feed);
    project.feed -= eaten;
    book(farm, "feed", -eaten, "eaten in " + nameOf(project.aim));
}

bool areCloseKin(const Animal& mare, const Animal& sire)
{
    const bool shareAParent = !mare.dam.isEmpty() && (mare.dam == sire.dam || mare.sire == sire.sire);
    return shareAParent || mare.sire == sire.id || sire.dam == mare.id;
}

bool hadCare(const Animal& horse)
{
    return horse.isStabled() && horse.fed && horse.watered;
}

void foal(Farm& farm, const Project& project)
{
    endProject(farm, project.id);
    Animal young = newAnimal(farm, *withId(farm.rules->kinds, "horse"), project.foalName);
    young.dam = project.horse;
    young.sire = project.sire;
    young.mare = farm.chance(0.5);
    young.coat = withId(farm.animals, farm.chance(0.5) ? young.dam : young.sire)->coat;
    takeAfter(farm, young, *withId(farm.animals, young.dam), *withId(farm.animals, young.sire));
    // It is born in the night, and its first day's care is still to come.
    young.fed = young.watered = true;
    young.age = -1;
    takeIn(farm, young, freeHome(farm).value_or(withId(farm.animals, young.dam)->place), "born");
    withId(farm.animals, young.dam)->until = farm.day + farm.rules->horses.mareRestDays;
    farm.animals.push_back(young);
    farm.note(
        "heart",
        Text::tr("%1 is born, to %2 and %3.").arg(young.name, farm.nameWithId(young.dam), farm.nameWithId(young.sire)));
}

void graduate(Farm& farm, const Project& project, Hand& hand)
{
    if (Animal* horse = withId(farm.animals, project.horse)) {
        const bool isRiding = project.aim == Aim::Riding;
        (isRiding ? horse->schooled : horse->trained) = true;
        farm.note("saddle", (isRiding ? Text::tr("%1 is ready to be ridden.") : Text::tr("%1 is trained for the road."))
                                .arg(horse->name));
        farm.mark("trained");
    } else if (project.aim == Aim::Study) {
        hand.knowsHorses = true;
        farm.topics = {nameOf(Aim::Seeds), nameOf(Aim::Joinery)};
        farm.note("book", Text::tr("%1 has learnt husbandry.").arg(hand.name));
    } else {
        farm.topics.append(nameOf(project.aim));
        farm.topics.removeDuplicates();
        farm.note("book", Text::tr("Finished: %1.").arg(labelOf(project.aim)));
    }
}

} // namespace

Outcome learn(Farm& farm, Hand& hand, Aim topic)
{
    const HorseRules& horses = farm.rules->horses;
    const bool isHusbandry = topic == Aim::Study;
    if (isHusbandry && hand.knowsHorses)
        refuse(Text::tr("%1 knows husbandry already.").arg(hand.name));
    if (!isHusbandry && farm.topics.contains(nameOf(topic)))
        refuse(Text::tr("The farm has learnt that already."));
    QStringList basics;
    for (const Aim basic : {Aim::Seeds, Aim::Joinery}) {
        if ((!isHusbandry && topic != basic) || farm.topics.contains(nameOf(basic)))
            continue;
        if (const auto other = std::ranges::find(farm.projects, basic, &Project::aim); other != farm.projects.end())
            refuse(Text::tr("%1 is busy: %2.").arg(farm.nameWithId(other->hand), labelOf(basic)));
        basics.append(labelOf(basic));
    }
    const QStringList warnings = demandFitForWork(farm, hand);
    const int count = static_cast<int>(basics.size());
    const int days = isHusbandry ? horses.studyDays : horses.topicDays;
    const int feed = isHusbandry ? horses.studyFeed : 0;
    pay(farm, isHusbandry ? horses.studyPrice + count * horses.tutorPrice : horses.topicPrice, "study");
    // What the store lacks of the supplies goes straight from the stall to the course.
    const int bought = std::max(feed - farm.store.value("feed"), 0);
    pay(farm, bought * farm.good("feed").price, "supplies");
    book(farm, "feed", bought, "bought");
    add(farm.store, "feed", bought);
    Outcome outcome(
        isHusbandry ? Text::tr("%1 studies husbandry for %2, instead of any job.").arg(hand.name, daysOf(days))
                    : Text::tr("%1 studies for %2, instead of any job.").arg(hand.name, daysOf(days)),
        warnings,
        begin(farm, {.aim = topic, .hand = hand.id, .needed = days * farm.rules->work.shiftHours, .feed = feed}));
    if (!isHusbandry)
        outcome.terms.append(noteOn(topic));
    else if (count > 0)
        outcome.terms.append(
            Text::tr("A tutor teaches what it builds on, for %1 coins: %2. Studied first, that costs %3.")
                .arg(count * horses.tutorPrice)
                .arg(basics.join(", "))
                .arg(count * horses.topicPrice));
    if (feed > 0)
        outcome.terms.append(
            Text::tr("Its supplies are %1, from the store or the stall.").arg(labelOf(*farm.rules, "feed", feed)));
    return outcome;
}

Outcome train(Farm& farm, Animal& horse, Hand& trainer, Aim course)
{
    const HorseRules& horses = farm.rules->horses;
    const bool isRiding = course == Aim::Riding;
    if (isRiding ? horse.schooled : horse.trained)
        refuse(Text::tr("%1 is trained already.").arg(horse.name));
    if (!trainer.knowsHorses)
        refuse(Text::tr("%1 has not learnt husbandry.").arg(trainer.name));
    QStringList warnings = demand(warningsOf(farm, horse, isRiding ? Task::Ride : Task::Training));
    warnings += demandFitForWork(farm, trainer);
    pay(farm, isRiding ? horses.ridingPrice : horses.trainingPrice, "training");
    const int days = isRiding ? horses.ridingDays : horses.trainingDays;
    const int shiftHours = farm.rules->work.shiftHours;
    // A clever horse learns sooner.
    const int hours =
        std::max(days * (shiftHours - std::max(horse.intellect - farm.kindOf(horse).stats[2], 0)), shiftHours);
    return {Text::tr("%1 trains %2 for %3, instead of any job.")
                .arg(trainer.name, horse.name, daysOf((hours + shiftHours - 1) / shiftHours)),
            warnings,
            begin(farm, {.aim = course, .hand = trainer.id, .horse = horse.id, .needed = hours, .feed = days})};
}

Outcome rest(Farm& farm, Animal& horse)
{
    QList<Warning> obstacles = warningsOf(farm, horse, Task::Training);
    obstacles.removeIf([](const Warning& warning) { return warning.kind != u"busy" && warning.kind != u"pregnancy"; });
    demand(obstacles);
    if (horse.energy == full)
        refuse(Text::tr("%1 is not tired.").arg(horse.name));
    const HorseRules& horses = farm.rules->horses;
    return {Text::tr("%1 rests for %2, with extra feed.").arg(horse.name, daysOf(horses.restDays)),
            {},
            begin(farm, {.aim = Aim::Rest,
                         .horse = horse.id,
                         .needed = horses.restDays * farm.dayLength(),
                         .feed = horses.restFeed})};
}

Outcome breed(Farm& farm, Animal& first, Animal& second, const QString& foalName)
{
    const HorseRules& horses = farm.rules->horses;
    demandHusbandry(farm);
    if (first.mare == second.mare)
        refuse(Text::tr("A foal needs a mare and a stallion."));
    const Animal& mare = first.mare ? first : second;
    const Animal& sire = first.mare ? second : first;
    const QStringList warnings =
        demand(warningsOf(farm, mare, Task::Breeding) + warningsOf(farm, sire, Task::Breeding));
    if (areCloseKin(mare, sire))
        refuse(Text::tr("%1 and %2 are close kin.").arg(mare.name, sire.name));
    if (farm.day < mare.until)
        refuse(Text::tr("%1 had a foal lately, and can have the next in %2.")
                   .arg(mare.name, daysOf(mare.until - farm.day)));
    demandPlaces(farm, 1);
    pay(farm, horses.breedingPrice, "breeding");
    return {Text::tr("%1 and %2 have a foal after %3 on which both are at home and cared for.")
                .arg(mare.name, sire.name, daysOf(horses.breedingDays)),
            warnings,
            begin(farm, {.aim = Aim::Breeding,
                         .horse = mare.id,
                         .sire = sire.id,
                         .foalName = visibleLine(foalName).isEmpty() ? QString() : nameFrom(farm, foalName),
                         .needed = horses.breedingDays})};
}

void endProject(Farm& farm, const QString& id)
{
    const auto project = std::ranges::find(farm.projects, id, &Project::id);
    // Even past the store's limit, since the feed came out of it.
    add(farm.store, "feed", project->feed);
    farm.projects.erase(project);
}

QString pauseOf(const Farm& farm, const Project& project)
{
    if (project.isOuting())
        return {};
    QList<Warning> warnings;
    if (const Hand* hand = withId(farm.hands, project.hand))
        warnings = warningsOf(farm, *hand, Task::Job);
    if (const Animal* horse = withId(farm.animals, project.horse); horse != nullptr && !project.hand.isEmpty())
        warnings += warningsOf(farm, *horse, Task::Training);
    if (const Animal* sire = withId(farm.animals, project.sire); sire != nullptr && !sire->isStabled())
        return Text::tr("%1 is on a trip.").arg(sire->name);
    for (const QString& id : project.aim == Aim::Breeding ? QStringList{project.horse, project.sire} : QStringList()) {
        if (const Animal& parent = *withId(farm.animals, id); parent.hunger + parent.thirst > 0 && !hadCare(parent))
            return Text::tr("%1 needs feed and water each day.").arg(parent.name);
    }
    const bool isAway = !project.hand.isEmpty() && withId(farm.hands, project.hand)->away;
    // This project is itself what keeps them busy.
    const auto obstacle = std::ranges::find_if(
        warnings, [isAway](const Warning& warning) { return warning.stops && (isAway || warning.kind != u"busy"); });
    if (obstacle == warnings.end())
        return {};
    const bool lacksMeals = obstacle->kind == u"hunger" && !farm.store.contains("meal");
    return lacksMeals
               ? obstacle->text + ' ' + Text::tr("The store has no meals, and a very hungry friend stops working.")
               : obstacle->text;
}

void workOnProject(Farm& farm, Hand& hand)
{
    Project& project = *withId(farm.projects, farm.projectOf(hand.id)->id);
    if (!pauseOf(farm, project).isEmpty())
        return;
    toil(farm, hand);
    hand.seenAt = project.horse;
    if (project.done++ % farm.rules->work.shiftHours == 0)
        eatSetAside(farm, project, 1);
    if (project.done < project.needed)
        return;
    graduate(farm, project, hand);
    endProject(farm, QString(project.id));
}

void stepRests(Farm& farm)
{
    QStringList over;
    for (Project& project : farm.projects) {
        if (project.aim != Aim::Rest || (project.done += farm.rules->calendar.step) < project.needed)
            continue;
        eatSetAside(farm, project, project.feed);
        withId(farm.animals, project.horse)->energy = full;
        farm.note("heart", Text::tr("%1 is rested.").arg(farm.nameWithId(project.horse)));
        over.append(project.id);
    }
    for (const QString& id : over)
        endProject(farm, id);
}

void countCareDay(Farm& farm)
{
    std::vector<Project> due;
    for (Project& project : farm.projects) {
        if (project.aim != Aim::Breeding)
            continue;
        if (!hadCare(*withId(farm.animals, project.horse)) || !hadCare(*withId(farm.animals, project.sire)))
            farm.note("heart", Text::tr("The foal of %1 is a day later: both parents need feed and water at home.")
                                   .arg(farm.nameWithId(project.horse)));
        else if (++project.done == project.needed)
            due.push_back(project);
    }
    for (const Project& project : due)
        foal(farm, project);
}

} // namespace petyard::farm
