#include "home/Lookup.h"

#include "core/Text.h"

#include <QFileInfo>

namespace petyard {
namespace {

template <typename Named>
QList<Named> called(QList<Named> candidates, const QString& name)
{
    candidates.removeIf([&name](const Named& candidate) { return !sameWords(candidate.name, name); });
    QList<Named> exact = candidates;
    exact.removeIf([&name](const Named& candidate) { return candidate.name != name; });
    return exact.isEmpty() ? candidates : exact;
}

template <typename Named>
Result<Named> theOnly(const QList<Named>& matches, const QString& name, const QString& whenNone)
{
    if (matches.isEmpty())
        return Error{whenNone.arg(name)};
    if (matches.size() == 1)
        return matches.first();
    QStringList ids;
    for (const Named& match : matches)
        ids.append(match.id);
    return Error{Text::tr("\"%1\" is ambiguous. Use one of these ids: %2.").arg(name, ids.join(", "))};
}

bool liesIn(const Run& run, const QString& project)
{
    const QString folder = run.origin.folder + '/';
    if (!project.contains('/'))
        return project == run.project || folder.contains('/' + project + '/');
    if (run.origin.folder.isEmpty())
        return QFileInfo(project).fileName() == run.project;
    // An agent reports where its links lead.
    const QString real = QFileInfo(project).canonicalFilePath();
    return folder.startsWith(project + '/') || (!real.isEmpty() && folder.startsWith(real + '/'));
}

} // namespace

Result<Pet> lookUpPet(const Shelf& shelf, const QString& idOrName)
{
    if (Result<Pet> byId = shelf.pet(idOrName))
        return byId;
    const QString name = singleLine(idOrName);
    return theOnly(called(shelf.all(), name), name, Text::tr("There is no pet \"%1\". \"petyard pets\" lists them."));
}

Result<Friend> lookUpFriend(const Home& home, const QString& idOrName, bool dismissed)
{
    if (const Friend* byId = home.findFriend(idOrName))
        return *byId;
    const QString name = singleLine(idOrName);
    QList<Friend> likely = home.friends();
    likely.removeIf([dismissed](const Friend& pal) { return pal.dismissed != dismissed; });
    likely = called(likely, name);
    return theOnly(likely.isEmpty() ? called(home.friends(), name) : likely, name,
                   Text::tr("There is no friend \"%1\". \"petyard friends --all\" lists them."));
}

const Friend* keeperOf(const Home& home, std::optional<Agent> agent)
{
    const QList<Friend>& friends = home.friends();
    const auto isHere = [&home](const Friend& pal) { return !pal.dismissed && home.attire(pal); };
    auto keeper = std::ranges::find_if(
        friends, [&](const Friend& pal) { return agent && pal.agents.contains(*agent) && isHere(pal); });
    if (keeper == friends.end())
        keeper = std::ranges::find_if(friends, isHere);
    return keeper == friends.end() ? nullptr : &*keeper;
}

const Friend* projectKeeperOf(const Home& home, const Run& run)
{
    const Friend* keeper = nullptr;
    qsizetype closest = 0;
    for (const Friend& pal : home.friends()) {
        for (const QString& project : pal.projects) {
            if (project.size() > closest && !pal.dismissed && liesIn(run, project) && home.attire(pal))
                std::tie(keeper, closest) = std::pair(&pal, project.size());
        }
    }
    return keeper;
}

Result<Friend> addressee(const Home& home, const std::optional<QString>& who, std::optional<Agent> agent)
{
    if (who) {
        Result<Friend> named = lookUpFriend(home, *who);
        if (named && named->dismissed)
            return Error{Text::tr("%1 has gone home. \"petyard welcome-back\" brings them back.").arg(named->name)};
        return named;
    }
    if (const Friend* keeper = keeperOf(home, agent))
        return *keeper;
    return Error{Text::tr("No friends are here. Try \"petyard invite clover\".")};
}

QHash<QString, QList<Run>> runsByFriend(const Home& home)
{
    QMap<std::optional<Agent>, const Friend*> keepers;
    QHash<QString, QList<Run>> runs;
    for (const Run& run : home.runs().all()) {
        if (run.friendId.isEmpty() && !keepers.contains(run.agent))
            keepers[run.agent] = keeperOf(home, run.agent);
        const Friend* keeper = run.friendId.isEmpty() ? projectKeeperOf(home, run) : home.findFriend(run.friendId);
        if (keeper == nullptr && run.friendId.isEmpty())
            keeper = keepers[run.agent];
        if (keeper != nullptr && !keeper->dismissed)
            runs[keeper->id].append(run);
    }
    return runs;
}

QList<Run> runsOf(const Home& home, const Friend& pal)
{
    return runsByFriend(home).value(pal.id);
}

} // namespace petyard
