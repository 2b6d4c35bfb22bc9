#include "home/playpets/PlayPetsMove.h"

#include "core/Text.h"
#include "home/playpets/PlayPetsProviders.h"
#include "petfile/Writing.h"
#include "playpets/Garden.h"
#include "store/FriendTable.h"
#include "store/PlayPetsTable.h"
#include "store/SettingsTable.h"

#include <QDir>

namespace petyard {
namespace {

/// What the user has already chosen in Petyard stands.
void yieldAgents(const Home& home, playpets::Newcomer& newcomer)
{
    for (const Friend& resident : home.friends()) {
        for (const Agent agent : resident.agents) {
            if (newcomer.pal.agents.removeAll(agent) > 0)
                newcomer.notes.append(Text::tr("The agent %1 stays with %2.").arg(nameOf(agent), resident.name));
        }
    }
}

Settings withPreferences(Settings settings, const playpets::Save& save)
{
    for (const auto& [key, value] : save.settings.asKeyValueRange()) {
        // A value that Petyard refuses leaves its default.
        if (!settings.chosen().contains(key))
            std::ignore = settings.set(key, value);
    }
    return settings;
}

Status commitPlan(Home& home, const playpets::Plan& plan)
{
    if (plan.newcomers.isEmpty() && plan.pets.isEmpty() && keepsPlayPetsSave(home.database(), plan.save.text))
        return Done{};
    const QDateTime now = home.clock().now();
    return home.commit([&](Database& database) {
        Status status = recordPlan(database, plan, now);
        for (qsizetype index = 0; status && index < plan.newcomers.size(); ++index) {
            Friend pal = plan.newcomers[index].pal;
            pal.invitedAt = now;
            status = saveFriend(database, pal);
        }
        return status ? saveSettings(database, withPreferences(home.settings(), plan.save)) : status;
    });
}

Result<playpets::Plan> conclude(Home& home, Result<playpets::Plan> plan, bool preview)
{
    if (plan) {
        for (playpets::Newcomer& newcomer : plan->newcomers)
            yieldAgents(home, newcomer);
        plan->left += providerNotes(plan->save.text);
        Keepsakes trial = home.keepsakes();
        if (const QStringList kinds = playpets::bringGarden(plan->save.text, home.catalog(), trial, home.epochNow());
            !kinds.isEmpty())
            plan->left.append(Text::tr("Of the garden and the album: %1.").arg(playpets::listed(kinds)));
    }
    if (preview)
        return plan;
    const Status committed = plan ? commitPlan(home, *plan) : Status(plan.error());
    // Its pets wait for the next start, which finds out.
    if (!committed && committed.error().isOutcomeUnknown)
        return committed.error();
    const Status finished = finishPlayPetsMove(home);
    if (!committed)
        return committed.error();
    if (!finished) {
        plan->warning = Text::tr("Your friends have come over, and the next start brings the rest. %1")
                            .arg(finished.error().message);
        home.troubles().note(plan->warning);
    }
    return plan;
}

Status shelveArrivals(const Folders& folders, const QStringList& committed)
{
    QDir arrivals(folders.arrivals());
    if (!arrivals.exists())
        return Done{};
    for (const QString& id : arrivals.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (committed.contains(id) && !movePath(arrivals.filePath(id), folders.importedPets() + '/' + id))
            return Error{Text::tr("Cannot write to %1.").arg(folders.importedPets())};
    }
    arrivals.removeRecursively();
    return Done{};
}

/// From the saves that the database keeps, and so also for a move that an earlier release made.
Status bringGardens(Home& home)
{
    // A mark of an earlier release, which had no trees, does not count.
    const QString mark = "playpets save %1 with trees";
    Keepsakes keepsakes = home.keepsakes();
    const Result<QMap<int, QByteArray>> saves = loadPlayPetsSaves(home.database(), mark, keepsakes.marks);
    if (!saves)
        return saves.error();
    for (const auto& [position, text] : saves->asKeyValueRange()) {
        playpets::bringGarden(text, home.catalog(), keepsakes, home.epochNow());
        keepsakes.marks.insert(mark.arg(position));
    }
    return saves->isEmpty() ? Status(Done{}) : home.save(keepsakes);
}

} // namespace

void moveFromPlayPets(Home& home, const MoveRequest& request, std::function<void(const Result<playpets::Plan>&)> done)
{
    // Taken in turn, so that each run sees the history that the one before it left.
    const auto prepare = [&home, request] {
        Result<PlayPetsRecord> record = loadPlayPetsRecord(home.database());
        if (record) {
            for (const Friend& resident : home.friends())
                record->history.friends.insert(resident.id);
        }
        return [request, record, folders = home.folders()]() -> Result<playpets::Plan> {
            const Result<playpets::Save> save = record ? playpets::readSave(request.path) : record.error();
            return save ? playpets::makePlan(*save, request.originalFolder, record->history, folders, request.preview)
                        : save.error();
        };
    };
    home.slowCommands().prepareAndRun(&home, prepare,
                                      [&home, request, done = std::move(done)](const Result<playpets::Plan>& plan) {
                                          done(conclude(home, plan, request.preview));
                                      });
}

Status finishPlayPetsMove(Home& home)
{
    const Result<PlayPetsRecord> record = loadPlayPetsRecord(home.database());
    if (!record)
        return record.error();
    if (Status shelved = shelveArrivals(home.folders(), record->history.pets.values()); !shelved)
        return shelved;
    if (Status brought = bringGardens(home); !brought)
        return brought;
    if (Status brought = bringProviders(home); !brought)
        return brought;

    QList<Friend> grown;
    for (const Friend& pal : home.friends()) {
        if (const std::optional<Pet> fullSize = playpets::fullSizeFor(pal, home.shelf())) {
            grown.append(pal);
            grown.last().pet = fullSize->id;
            grown.last().visualStyle = VisualStyle::Illustrated;
            continue;
        }
        for (const QString& folder : record->saveFolders) {
            if (const StyleFiles sheets = playpets::standInSheets(pal, folder); !sheets.sheet.isEmpty()) {
                home.lendRealisticSheets(pal.pet, sheets);
                break;
            }
        }
    }
    home.noteShelfChanged();
    return grown.isEmpty() ? Status(Done{}) : home.save(grown);
}

bool hasMovedFromPlayPets(Home& home)
{
    const Result<PlayPetsRecord> record = loadPlayPetsRecord(home.database());
    return record && !record->saveFolders.isEmpty();
}

} // namespace petyard
