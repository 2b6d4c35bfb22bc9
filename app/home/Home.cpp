#include "home/Home.h"

#include "store/FriendTable.h"
#include "store/Migrations.h"
#include "store/SettingsTable.h"

namespace petyard {

Home::Home(const Folders& folders, const Clock& clock, std::unique_ptr<Database> database)
    : m_folders(folders), m_clock(clock), m_database(std::move(database)), m_shelf(folders)
{
    m_importer.setMaxThreadCount(1);
}

Home::~Home()
{
    m_closing = true;
    m_importer.waitForDone();
}

Result<std::unique_ptr<Home>> Home::open(const Folders& folders, const Clock& clock)
{
    Result<std::unique_ptr<Database>> database = Database::open(folders.database());
    if (!database)
        return database.error();
    if (const Status migrated = migrate(**database, shippedMigrations(), folders.backups()); !migrated)
        return migrated.error();
    const Result<QList<Friend>> friends = loadFriends(**database);
    if (!friends)
        return friends.error();
    const Result<Settings> settings = loadSettings(**database);
    if (!settings)
        return settings.error();

    clearStaging(folders);
    std::unique_ptr<Home> home(new Home(folders, clock, std::move(*database)));
    home->m_friends = *friends;
    home->m_settings = *settings;
    home->m_announcedSeason = home->season();
    return home;
}

const Friend* Home::findFriend(const QString& id) const
{
    const auto found = std::ranges::find(m_friends, id, &Friend::id);
    return found == m_friends.end() ? nullptr : &*found;
}

Hemisphere Home::hemisphere() const
{
    if (const std::optional<Hemisphere> fixed = m_settings.fixedHemisphere())
        return *fixed;
    if (const QByteArray zone = m_clock.zone(); zone != m_zone) {
        m_zone = zone;
        m_zoneHemisphere = hemisphereOf(zone);
    }
    return m_zoneHemisphere;
}

Season Home::season() const
{
    return m_settings.fixedSeason().value_or(seasonOn(m_clock.now().date(), hemisphere()));
}

Result<Look> Home::look(const Friend& pal) const
{
    const Result<Pet> pet = m_shelf.pet(pal.pet);
    if (!pet)
        return pet.error();
    return lookOf(pet->wardrobe, pal.visualStyle, season());
}

Status Home::save(const QList<Friend>& changed)
{
    QList<Friend> stored;
    Status status = m_database->transaction([&]() -> Status {
        for (const Friend& pal : changed) {
            if (Status saved = saveFriend(*m_database, pal); !saved)
                return saved;
        }
        // Read back, so that memory is exactly what a restart would find.
        const Result<QList<Friend>> friends = loadFriends(*m_database);
        if (!friends)
            return friends.error();
        stored = *friends;
        return Done{};
    });
    if (status) {
        m_friends = stored;
        emit friendsChanged();
    }
    return status;
}

Status Home::save(const Settings& settings)
{
    Status status = m_database->transaction([&] { return saveSettings(*m_database, settings); });
    if (status) {
        m_settings = settings;
        emit settingsChanged();
        checkSeason();
    }
    return status;
}

void Home::import(const QStringList& paths, std::function<void(const QList<Imported>&)> done)
{
    m_importer.start([this, paths, done = std::move(done)] {
        QList<Imported> results;
        for (const QString& path : paths) {
            if (m_closing)
                return;
            results.append(importPet(path, m_folders));
        }
        QMetaObject::invokeMethod(this, [this, results, done] {
            emit shelfChanged();
            done(results);
        });
    });
}

void Home::checkSeason()
{
    const Season now = season();
    if (std::exchange(m_announcedSeason, now) != now)
        emit looksChanged();
}

void Home::noteDamage(const QString& sheet, const Error& cause)
{
    m_shelf.noteDamage(sheet, cause);
    emit looksChanged();
}

} // namespace petyard
