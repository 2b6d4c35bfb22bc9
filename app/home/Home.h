#pragma once

#include "agents/Sessions.h"
#include "core/Agenda.h"
#include "core/Clock.h"
#include "core/Friend.h"
#include "core/Settings.h"
#include "core/Worker.h"
#include "home/Storage.h"
#include "home/pets/Imports.h"
#include "home/upkeep/AutoBackups.h"
#include "life/Keepsakes.h"
#include "petfile/Shelf.h"

#include <QObject>

namespace petyard {

class Conversations;

/// The user's friends, pets, keepsakes and settings, and their only writer.
/// Each change commits, then updates memory, then signals; a failed commit changes nothing.
class Home : public QObject {
    Q_OBJECT

public:
    enum class Search { ChangedFiles, AllFiles };

    /// The caller holds the data folder's lock.
    static Result<std::unique_ptr<Home>> open(const Folders& folders, const Clock& clock);
    ~Home() override; // NOLINT(bugprone-exception-escape)

    const Folders& folders() const { return m_folders; }
    const Clock& clock() const { return m_clock; }
    Millis epochNow() const { return m_clock.now().toMSecsSinceEpoch(); }
    /// What to tell the user, if opening found the database damaged.
    const QString& recovery() const { return m_recovery; }
    const Catalog& catalog() const { return m_catalog; }
    const Keepsakes& keepsakes() const { return m_keepsakes; }
    const Agenda& agenda() const { return m_agenda; }
    const Shelf& shelf() const { return m_shelf; }
    const Settings& settings() const { return m_settings; }
    /// In the order of invitation, dismissed ones too.
    const QList<Friend>& friends() const { return m_friends; }
    const Friend* findFriend(const QString& id) const;

    bool isDark() const;
    Hemisphere hemisphere() const;
    Season season() const;
    /// By the clock, or as fixed. The festival goes by the real date alone.
    Scenery scenery() const;
    /// What a friend wears now, or why it is parked.
    Result<Attire> attire(const Friend& pal) const { return attire(pal, season()); }
    Result<Attire> attire(const Friend& pal, Season dressedFor) const;
    /// The one chosen for it, or else its pet's.
    Temper temper(const Friend& pal) const;

    /// For reading. Changes go through `commit`.
    Database& database() { return m_storage.database(); }
    Troubles& troubles() { return m_troubles; }
    /// Where imports, exports, backups and moves take turns.
    Worker& slowCommands() { return m_slowCommands; }
    /// For long answers that change none of the data, and so need not wait for those.
    Worker& readings() { return m_readings; }
    Imports& imports() { return m_imports; }
    AutoBackups& autoBackups() { return *m_autoBackups; }
    Conversations& conversations() { return *m_conversations; }
    Runs& runs() { return m_runs; }
    const Runs& runs() const { return m_runs; }
    Sessions& sessions() { return m_sessions; }

    /// Runs `change` in a transaction, and reads memory back, so that it is exactly what a restart would find.
    /// A change that says which friends it `touches` spares the others being read. It cannot delete one.
    Status commit(const std::function<Status(Database&)>& change, const std::optional<QStringList>& touches = {});
    /// The same for a change to rows that memory does not hold.
    Status write(const std::function<Status(Database&)>& change);
    /// Writes the database back if it has been deleted or damaged under us.
    Status secureDatabase();
    /// The same for whoever asks unprompted: a failure goes to the troubles.
    void watchDatabase();
    /// Tells the user if the rows make no sense.
    void examineRows() { m_storage.examineRows(); }
    /// Brings every command that is under way to its answer, before the app quits.
    void finishCommands();

    /// Adds or updates friends, all or none. An agent given to one leaves whoever had it.
    Status save(const QList<Friend>& changed);
    Status save(const Settings& settings);
    Status save(const Agenda& agenda);
    Status save(const Keepsakes& keepsakes, const QList<Friend>& changed = {});

    /// Signals if the date has brought a new season, or the hour new scenery.
    void checkScenery();
    /// Leaves a sheet whose pixels do not decode out of its pet, until the file changes.
    void noteDamage(const QString& sheet, const Error& cause);
    /// Decodes what each friend wears, to find damage that no header shows. The running app finds it by drawing them.
    void lookForDamage(Search search);
    /// Has everything that shows a pet or a friend ask the shelf again.
    void noteShelfChanged() { emit shelfChanged(); }
    /// For a setting that lives outside the database.
    void noteSettingsChanged() { emit settingsChanged(); }
    void noteProvidersChanged() { emit providersChanged(); }
    void noteMemoriesChanged() { emit memoriesChanged(); }
    /// What the desktop prefers, for `theme=system`.
    void setSystemDark(bool dark);
    void noteFarmChanged() { emit farmChanged(); }
    void lendRealisticSheets(const QString& pet, const StyleFiles& sheets) { m_shelf.lendRealisticSheets(pet, sheets); }

signals:
    void friendsChanged();
    void shelfChanged();
    void settingsChanged();
    void providersChanged();
    void keepsakesChanged();
    void agendaChanged();
    void memoriesChanged();
    /// Whatever holds translated text should make it again.
    void languageChanged();
    void farmChanged();
    void sceneryChanged();
    /// What friends wear may have changed: the season turned, or a sheet proved damaged.
    void looksChanged();

private:
    Home(const Folders& folders, const Clock& clock, std::unique_ptr<Database> database);
    void followLanguage();

    Folders m_folders;
    const Clock& m_clock;
    Troubles m_troubles{m_folders, m_clock};
    Storage m_storage;
    QString m_recovery;
    Shelf m_shelf;
    QList<Friend> m_friends;
    Settings m_settings;
    Catalog m_catalog;
    Keepsakes m_keepsakes;
    Agenda m_agenda;
    Scenery m_announced;
    QString m_language = autoWord;
    bool m_isSystemDark = false;
    mutable QByteArray m_zone;
    mutable Hemisphere m_zoneHemisphere = Hemisphere::North;
    Runs m_runs{m_clock};
    Sessions m_sessions{m_runs, m_clock};
    std::unique_ptr<AutoBackups> m_autoBackups;
    std::unique_ptr<Conversations> m_conversations;
    Imports m_imports{m_folders, m_slowCommands};
    // Last, since they wait for work that uses the others.
    Worker m_slowCommands{Worker::Order::InTurn};
    Worker m_readings{Worker::Order::InTurn};
};

} // namespace petyard
