#include "home/Home.h"

#include "core/Language.h"
#include "core/Text.h"
#include "home/chat/Conversations.h"
#include "home/farm/GiveOrder.h"
#include "home/pets/ClipCache.h"
#include "home/playpets/PlayPetsMove.h"
#include "home/upkeep/Restore.h"
#include "petfile/Launchers.h"
#include "store/AgendaTables.h"
#include "store/ChatTables.h"
#include "store/FriendTable.h"
#include "store/KeepsakeTables.h"
#include "store/Recovery.h"
#include "store/SettingsTable.h"

namespace petyard {
namespace {

Status saveFriends(Database& database, const QList<Friend>& friends)
{
    for (const Friend& pal : friends) {
        if (Status saved = saveFriend(database, pal); !saved)
            return saved;
    }
    return Done{};
}

/// Those who are saved, and those who may lose an agent to them.
QStringList touchedBy(const QList<Friend>& changed, const QList<Friend>& all)
{
    QStringList ids;
    for (const Friend& pal : changed)
        ids.append(pal.id);
    for (const Friend& pal : all) {
        if (!pal.agents.isEmpty())
            ids.append(pal.id);
    }
    ids.removeDuplicates();
    return ids;
}

} // namespace

Home::Home(const Folders& folders, const Clock& clock, std::unique_ptr<Database> database)
    : m_folders(folders), m_clock(clock), m_storage(folders, clock, m_troubles, std::move(database)), m_shelf(folders),
      m_conversations(std::make_unique<Conversations>(*this))
{
    connect(&m_imports, &Imports::arrived, this, &Home::shelfChanged);
}

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read unchecked.
Home::~Home()
{
    // First, since it saves the replies that are under way.
    m_conversations.reset();
    watchDatabase();
}

Result<std::unique_ptr<Home>> Home::open(const Folders& folders, const Clock& clock)
{
    Result<OpenedDatabase> opened = openDatabase(folders, clock.now());
    if (!opened)
        return opened.error();
    Database& database = *opened->database;
    if (const Status prepared = prepareMessages(database); !prepared)
        return prepared.error();
    const Result<QList<Friend>> friends = loadFriends(database);
    if (!friends)
        return friends.error();
    const Result<Settings> settings = loadSettings(database);
    if (!settings)
        return settings.error();
    const Result<Keepsakes> keepsakes = loadKeepsakes(database);
    if (!keepsakes)
        return keepsakes.error();
    const Result<Agenda> agenda = loadAgenda(database);
    if (!agenda)
        return agenda.error();
    const Result<Catalog> catalog = Catalog::load(folders.scenery() + "/catalog.json");
    if (!catalog)
        return catalog.error();

    clearStaging(folders);
    std::unique_ptr<Home> home(new Home(folders, clock, std::move(opened->database)));
    if (const Status kept = keepLaunchers(folders); !kept)
        home->m_troubles.note(kept.error().message);
    home->m_recovery = opened->recovery;
    home->m_friends = *friends;
    home->m_settings = *settings;
    home->m_keepsakes = *keepsakes;
    home->m_agenda = *agenda;
    home->m_catalog = *catalog;
    home->followLanguage();
    home->m_announced = home->scenery();
    if (const Status finished = finishRestore(*home); !finished)
        return finished.error();
    if (const Status finished = finishPlayPetsMove(*home); !finished)
        return finished.error();
    if (opened->wasCutShort) {
        home->m_troubles.report(Text::tr("Some data is damaged"),
                                Text::tr("The end of the database was cut off, so something in it may be lost.") + ' ' +
                                    restoreAdvice(folders));
    }
    home->examineRows();
    home->m_autoBackups = std::make_unique<AutoBackups>(*home);
    return home;
}

const Friend* Home::findFriend(const QString& id) const
{
    const auto found = std::ranges::find(m_friends, id, &Friend::id);
    return found == m_friends.end() ? nullptr : &*found;
}

bool Home::isDark() const
{
    const QString theme = m_settings.text("theme");
    return theme == "dark" || (theme == "system" && m_isSystemDark);
}

void Home::setSystemDark(bool dark)
{
    if (std::exchange(m_isSystemDark, dark) != dark)
        emit settingsChanged();
}

void Home::followLanguage()
{
    const QString language = m_settings.text("language");
    if (std::exchange(m_language, language) == language)
        return;
    QLocale::setDefault(language == autoWord ? QLocale::system() : QLocale(language));
    installTranslators();
    if (const Result<Catalog> translated = Catalog::load(m_folders.scenery() + "/catalog.json"))
        m_catalog.takeWords(*translated);
    emit languageChanged();
    emit keepsakesChanged();
    emit sceneryChanged();
    emit shelfChanged();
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
    if (const std::optional<Season> fixed = m_settings.fixedSeason())
        return *fixed;
    return seasonOn(m_clock.now().date(), hemisphere());
}

Scenery Home::scenery() const
{
    const QDateTime now = m_clock.now();
    const Season shown = season();
    // The hours of daylight are the real season's, as they are outside the window.
    const Season real = seasonOn(now.date(), hemisphere());
    return {shown, m_settings.fixedTime().value_or(timeOfDayAt(now.time(), real)),
            m_settings.fixedWeather().value_or(weatherAt(now, shown)), festivalOn(now.date(), hemisphere()),
            !m_settings.fixedTime() && isDawnAt(now.time(), real)};
}

Result<Attire> Home::attire(const Friend& pal, Season dressedFor) const
{
    const Result<Pet> pet = m_shelf.pet(pal.pet);
    if (!pet)
        return pet.error();
    return attireOf(pal, *pet, dressedFor);
}

Temper Home::temper(const Friend& pal) const
{
    const Result<Pet> pet = m_shelf.pet(pal.pet);
    return temperOf(pal, pet ? *pet : Pet());
}

Status Home::commit(const std::function<Status(Database&)>& change, const std::optional<QStringList>& touches)
{
    Result<QList<Friend>> friends = m_friends;
    Result<Settings> settings = m_settings;
    Result<Keepsakes> keepsakes = m_keepsakes;
    Result<Agenda> agenda = m_agenda;
    Status status = write([&](Database& database) -> Status {
        if (Status changed = change(database); !changed)
            return changed;
        friends = touches ? reloadFriends(database, m_friends, *touches) : loadFriends(database);
        settings = loadSettings(database);
        keepsakes = loadKeepsakes(database);
        agenda = loadAgenda(database);
        if (!friends || !keepsakes)
            return friends ? keepsakes.error() : friends.error();
        if (!agenda)
            return agenda.error();
        return settings ? Status(Done{}) : settings.error();
    });
    if (!status)
        return status;
    const bool friendsDiffer = std::exchange(m_friends, *friends) != *friends;
    const bool settingsDiffer = std::exchange(m_settings, *settings).chosen() != settings->chosen();
    const bool keepsakesDiffer = std::exchange(m_keepsakes, *keepsakes) != *keepsakes;
    const bool agendaDiffers = std::exchange(m_agenda, *agenda) != *agenda;
    if (settingsDiffer) {
        followLanguage();
        emit settingsChanged();
        checkScenery();
    }
    if (friendsDiffer)
        emit friendsChanged();
    if (keepsakesDiffer)
        emit keepsakesChanged();
    if (agendaDiffers)
        emit agendaChanged();
    return status;
}

Status Home::save(const Agenda& agenda)
{
    return commit([&agenda](Database& database) { return saveAgenda(database, agenda); }, QStringList());
}

Status Home::write(const std::function<Status(Database&)>& change)
{
    const Status secured = secureDatabase();
    return secured ? m_storage.write(change) : secured;
}

Status Home::secureDatabase()
{
    if (m_storage.isIntact())
        return Done{};
    if (m_autoBackups)
        m_autoBackups->wait();
    Status rescued = m_storage.rescue([this](Database& database) {
        const Result<QList<Friend>> backedUp = loadFriends(database);
        Status status = backedUp ? saveSettings(database, m_settings) : backedUp.error();
        for (const Friend& pal : backedUp ? *backedUp : QList<Friend>())
            status = status && findFriend(pal.id) == nullptr ? deleteFriend(database, pal.id) : status;
        status = status ? saveKeepsakes(database, m_keepsakes) : status;
        status = status ? saveAgenda(database, m_agenda) : status;
        return status ? saveFriends(database, m_friends) : status;
    });
    if (!rescued)
        m_troubles.note(rescued.error().message);
    return rescued;
}

void Home::watchDatabase()
{
    if (const Status secured = secureDatabase(); !secured)
        m_troubles.announce(Text::tr("That could not be saved"), secured.error().message);
}

void Home::finishCommands()
{
    finishFarmOrders(*this);
    m_conversations->stopAll();
    m_imports.cancel();
    m_slowCommands.finish();
    m_readings.close();
}

Status Home::save(const QList<Friend>& changed)
{
    return commit([&changed](Database& database) { return saveFriends(database, changed); },
                  touchedBy(changed, m_friends));
}

Status Home::save(const Keepsakes& keepsakes, const QList<Friend>& changed)
{
    return commit(
        [&](Database& database) {
            const Status saved = saveKeepsakes(database, keepsakes);
            return saved ? saveFriends(database, changed) : saved;
        },
        touchedBy(changed, m_friends));
}

Status Home::save(const Settings& settings)
{
    return commit([&settings](Database& database) { return saveSettings(database, settings); }, QStringList());
}

void Home::checkScenery()
{
    const Scenery now = scenery();
    const Scenery before = std::exchange(m_announced, now);
    if (before.season != now.season)
        emit looksChanged();
    if (before != now)
        emit sceneryChanged();
}

void Home::lookForDamage(Search search)
{
    QSet<QString> tried;
    for (const Friend& pal : std::as_const(m_friends)) {
        // A damaged sheet gives way to its fallback, which is tried in turn.
        for (Result<Attire> worn = attire(pal); worn && !tried.contains(worn->sheet); worn = attire(pal)) {
            tried.insert(worn->sheet);
            if (search == Search::ChangedFiles && rememberedClips(m_folders, *worn))
                break;
            if (const Checked<Drawn> decoded = decodeClips(m_folders, *worn); !decoded)
                noteDamage(worn->sheet, {decoded.error().text()});
        }
    }
}

void Home::noteDamage(const QString& sheet, const Error& cause)
{
    m_shelf.noteDamage(sheet, cause);
    emit looksChanged();
}

} // namespace petyard
