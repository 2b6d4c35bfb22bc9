#include "home/upkeep/Doctor.h"

#include "agents/Dialect.h"
#include "agents/HookFile.h"
#include "core/Text.h"
#include "home/farm/SavedFarm.h"
#include "petfile/Files.h"
#include "petfile/Writing.h"
#include "store/ChatTables.h"
#include "store/RowCheck.h"
#include "store/Snapshots.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStorageInfo>

namespace petyard {
namespace {

constexpr int daysOfLog = 7;
constexpr qsizetype linesOfLog = 5;
constexpr int probeMs = 10'000;
constexpr qint64 littleRoom = 100 * mebibyte;

struct Checkup {
    void add(const char* severity, const QString& message, const QString& remedy)
    {
        checks.append(QJsonObject{{"area", area},
                                  {"severity", severity},
                                  {"message", message},
                                  {"remedy", remedy.isEmpty() ? QJsonValue() : QJsonValue(remedy)}});
    }
    void fine(const QString& message) { add("ok", message, {}); }
    void warn(const QString& message, const QString& remedy) { add("warning", message, remedy); }
    void fail(const QString& message, const QString& remedy)
    {
        add("error", message, remedy);
        ok = false;
    }

    QString area;
    QJsonArray checks;
    bool ok = true;
};

QJsonObject probeDesktop()
{
    QProcess shell;
    shell.start(QCoreApplication::applicationDirPath() + "/petyard-shell", {abilitiesFlag});
    shell.waitForFinished(probeMs);
    return QJsonDocument::fromJson(shell.readAllStandardOutput()).object();
}

void examineDesktop(Checkup& checkup, RunningApp* screen)
{
    checkup.area = "desktop";
    checkup.fine(screen != nullptr ? Text::tr("Petyard is running.") : Text::tr("Petyard is not running."));
    const QJsonObject desktop = screen != nullptr ? screen->whereabouts() : probeDesktop();
    const QString keepClose = Text::tr("The yard and the mini window are not affected.");
    if (desktop.isEmpty())
        return checkup.warn(Text::tr("No X11 or Wayland display answers."), Text::tr("Run this from your desktop."));
    if (desktop["backEnd"] == "none")
        return checkup.warn(Text::tr("This desktop lets no program stand on it."), keepClose);
    checkup.fine(
        Text::tr("Friends can walk on this desktop, through the %1 back end.").arg(desktop["backEnd"].toString()));
    for (const QString& limit : desktop["limits"].toVariant().toStringList())
        checkup.warn(limit, keepClose);
    if (desktop["hidden"].toBool())
        checkup.warn(Text::tr("Friends are hidden."), "petyard show");
}

void examineDatabase(Checkup& checkup, Home& home)
{
    const Folders& folders = home.folders();
    if (const Status secured = home.secureDatabase(); !secured)
        return checkup.fail(secured.error().message,
                            Text::tr("Make room on the disk, and check the folder's permissions."));
    Status sound = home.database().checkPages(Database::Check::Thorough);
    sound = sound ? checkRows(home.database(), folders) : sound;
    if (!sound)
        return checkup.fail(sound.error().message, restoreAdvice(folders));
    checkup.fine(Text::tr("The database in %1 is sound.").arg(folders.data));
    if (const Result<SavedFarm> savedFarm = SavedFarm::open(home); !savedFarm)
        checkup.fail(savedFarm.error().message, Text::tr("Please install Petyard again."));
}

/// By writing, since permissions tell nothing of a full disk.
void examineWriting(Checkup& checkup, Home& home)
{
    const Folders& folders = home.folders();
    QStringList unwritable;
    for (const QString& folder : {folders.data, folders.backups(), folders.importedPets(), folders.staging()}) {
        const QString probe = folder + "/.doctor";
        if (QFileInfo::exists(folder) && !(writeFile(probe, "?") && QFile::remove(probe)))
            unwritable.append(folder);
    }
    if (!QFileInfo(folders.database()).isWritable() || !home.database().tryWriting())
        unwritable.append(folders.database());
    for (const QString& path : std::as_const(unwritable)) {
        checkup.fail(Text::tr("Cannot write to %1.").arg(path),
                     Text::tr("Make room on the disk, and check the folder's permissions."));
    }
}

void examineLog(Checkup& checkup, Home& home)
{
    QList<Troubles::Entry> recent = home.troubles().logged();
    recent.removeIf([now = home.clock().now()](const Troubles::Entry& entry) {
        return !entry.at.isValid() || std::abs(entry.at.daysTo(now)) > daysOfLog;
    });
    for (const Troubles::Entry& entry : recent.last(std::min(recent.size(), linesOfLog))) {
        checkup.warn(entry.at.toString("yyyy-MM-dd HH:mm: ") + entry.message,
                     Text::tr("If that is mended, you can delete %1.").arg(home.folders().log()));
    }
}

void examineData(Checkup& checkup, Home& home)
{
    const Folders& folders = home.folders();
    home.autoBackups().wait();
    examineDatabase(checkup, home);
    examineWriting(checkup, home);
    examineLog(checkup, home);
    if (const QStorageInfo disk(folders.data); disk.isValid() && disk.bytesAvailable() < littleRoom)
        checkup.warn(Text::tr("The disk has less than 100 MiB free."), Text::tr("Make some room on it."));
    for (const QFileInfo& aside : QDir(folders.damaged()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        checkup.warn(Text::tr("A damaged database was set aside in %1.").arg(aside.filePath()),
                     Text::tr("If nothing is missing, you can delete that folder."));
    }

    QList<Snapshot> snapshots = listSnapshots(folders.backups());
    const qsizetype damaged = snapshots.removeIf([](const Snapshot& snapshot) { return !snapshot.isValid(); });
    const QString backUp = Text::tr("Check the disk, and keep a copy on another with \"petyard backup FILE\".");
    if (!snapshots.isEmpty()) {
        checkup.fine(Text::tr("Valid automatic backups: %1. The newest is of %2.")
                         .arg(QString::number(snapshots.size()), snapshots.first().date.toString(Qt::ISODate)));
    } else if (!home.friends().isEmpty()) {
        checkup.warn(Text::tr("There is no valid automatic backup."), backUp);
    }
    if (damaged > 0)
        checkup.warn(Text::tr("Damaged automatic backups: %1.").arg(damaged), backUp);
}

void examinePets(Checkup& checkup, Home& home)
{
    checkup.area = "pets";
    home.lookForDamage(Home::Search::AllFiles);
    if (home.shelf().builtins().isEmpty())
        checkup.fail(Text::tr("The built-in pets are missing."), Text::tr("Please install Petyard again."));
    checkup.fine(Text::tr("Pets on the shelf: %1.").arg(home.shelf().all().size()));
    for (const QString& id : QDir(home.folders().importedPets()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const Result<Pet> pet = home.shelf().pet(id); !pet) {
            checkup.warn(Text::tr("The pet %1 does not load. %2").arg(id, pet.error().message),
                         Text::tr("Import it again, and take this one off with \"petyard remove %1\".").arg(id));
        }
    }
    for (const Friend& pal : home.friends()) {
        if (const Result<Attire> look = home.attire(pal); !look && !pal.dismissed) {
            checkup.warn(Text::tr("%1 is parked. %2").arg(pal.name, look.error().message),
                         QString("petyard set %1 pet=PET").arg(pal.id));
        }
    }
}

void examineProviders(Checkup& checkup, Home& home)
{
    checkup.area = "chat";
    const Result<QList<Provider>> providers = loadProviders(home.database());
    for (const Provider& provider : providers ? *providers : QList<Provider>()) {
        if (!provider.keyVariable.isEmpty() && qEnvironmentVariableIsEmpty(qPrintable(provider.keyVariable))) {
            checkup.warn(Text::tr("%1 was not set when Petyard started, so there is no key.").arg(provider.keyVariable),
                         Text::tr("Set it, or put the key of %1 into the keychain.").arg(provider.name));
        }
    }
}

void examineHooks(Checkup& checkup)
{
    checkup.area = "hooks";
    for (const Agent agent : agentsWithHooks()) {
        const HookCheck hooks = checkHooks(agent);
        const QString install = "petyard hooks install " + nameOf(agent);
        if (hooks.state == HookState::Installed)
            checkup.fine(Text::tr("The hooks of %1 are installed.").arg(nameOf(agent)));
        else if (hooks.state == HookState::NotInstalled)
            checkup.add("ok", Text::tr("The hooks of %1 are not installed.").arg(nameOf(agent)), install);
        else if (hooks.state == HookState::Stale)
            checkup.warn(Text::tr("The hooks in %1 are out of date.").arg(hooks.path), install);
        else
            checkup.warn(hooks.problem, Text::tr("Mend that file, if you want Petyard's hooks in it."));
    }
}

} // namespace

Reply examine(Home* home, RunningApp* screen, const Error& whyNoHome)
{
    Checkup checkup;
    examineDesktop(checkup, screen);
    checkup.area = "data";
    if (home == nullptr) {
        checkup.fail(whyNoHome.message,
                     Text::tr("Until that is mended, Petyard cannot start. Your data is untouched."));
    } else {
        examineData(checkup, *home);
        examinePets(checkup, *home);
        examineProviders(checkup, *home);
    }
    examineHooks(checkup);
    return {checkup.ok ? Reply::Success : Reply::Refused, QJsonObject{{"ok", checkup.ok}, {"checks", checkup.checks}},
            checkup.ok ? QString() : Text::tr("Something needs mending.")};
}

} // namespace petyard
