#include "petfile/Writing.h"
#include "store/Snapshots.h"
#include "support/Pets.h"
#include "support/PlayPets.h"
#include "support/Program.h"
#include "support/Scratch.h"

#include <QDir>
#include <QElapsedTimer>
#include <QLocalSocket>
#include <QRandomGenerator>
#include <QThread>

#include <csignal>
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

using namespace petyard;
using namespace petyard::testing;

namespace {

const QString shellProgram = QFileInfo(PETYARD_PROGRAM).path() + "/petyard-shell";
const QStringList unseenYard{"-platform", "offscreen", "desktop"};

bool answers(const Folders& folders)
{
    QLocalSocket socket;
    socket.connectToServer(folders.socket());
    return socket.waitForConnected(100);
}

/// What the next start finds: how many friends, parked friends, pets that load, pet folders, and messages.
QString census(const Folders& folders)
{
    const SystemClock clock;
    const Result<std::unique_ptr<Home>> opened = Home::open(folders, clock);
    if (!opened)
        return opened.error().message;
    Home& home = **opened;
    home.autoBackups().wait();
    if (!home.recovery().isEmpty() || !home.database().checkPages(Database::Check::Thorough) ||
        !std::ranges::all_of(listSnapshots(folders.backups()), &Snapshot::isValid))
        return "damage";
    if (!(filesBelow(folders.staging()) + filesBelow(folders.arrivals()) + filesBelow(folders.restoring())).isEmpty())
        return "leftovers";
    const auto parked = std::ranges::count_if(home.friends(), [&home](const Friend& pal) { return !home.attire(pal); });
    return QString("%1 friends, %2 parked, %3 pets in %4 files, %5 messages")
        .arg(home.friends().size())
        .arg(parked)
        .arg(home.shelf().all().size())
        .arg(filesBelow(folders.importedPets()).size())
        .arg(home.database().number("SELECT count(*) FROM messages").value_or(-1));
}

struct Attempt {
    bool acknowledged = false;
    qint64 microseconds = 0;
};

/// Runs a command, and kills whoever carries it out after that long, unless that is negative.
Attempt attempt(const QStringList& command, bool throughApp, const Folders& folders, qint64 killAfter)
{
    std::optional<Background> app;
    if (throughApp) {
        app.emplace(shellProgram, unseenYard);
        QTest::qVerify(QTest::qWaitFor([&] { return answers(folders); }, 30'000), "the app", "", __FILE__, __LINE__);
    }
    QElapsedTimer timer;
    timer.start();
    Background program(PETYARD_PROGRAM, command);
    if (killAfter >= 0) {
        QThread::usleep(static_cast<unsigned long>(killAfter));
        (app ? *app : program).kill();
    }
    program.waitForFinished(60'000);
    return {!program.readAllStandardOutput().isEmpty(), timer.nsecsElapsed() / 1000};
}

Outcome runHampered(const QStringList& arguments, const std::function<void()>& hamper)
{
    QProcess process;
    process.setChildProcessModifier(hamper);
    process.start(PETYARD_PROGRAM, arguments);
    process.waitForFinished(60'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

void limitFileSize(rlim_t bytes)
{
    const rlimit limit{bytes, RLIM_INFINITY};
    setrlimit(RLIMIT_FSIZE, &limit);
}

/// Root would write all the same.
void obeyPermissions()
{
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

auto readOnly(const QString& path)
{
    const QFile::Permissions usual = QFile::permissions(path);
    QFile::setPermissions(path, usual & (QFile::ReadOwner | QFile::ExeOwner));
    return qScopeGuard([path, usual] { QFile::setPermissions(path, usual); });
}

} // namespace

class MishapTest : public QObject {
    Q_OBJECT

private slots:
    void aKillLosesNothingAcknowledgedAndLeavesNothingHalfDone_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<bool>("throughApp");
        QTest::addColumn<int>("kills");
        for (const char* job : {"import", "invite", "chat", "upgrade", "migrate", "restore"})
            QTest::newRow(job) << job << false << 30;
        for (const char* job : {"import", "invite", "chat"})
            QTest::addRow("%s in the app", job) << job << true << 14;
    }

    void aKillLosesNothingAcknowledgedAndLeavesNothingHalfDone()
    {
        QFETCH(QString, job);
        QFETCH(bool, throughApp);
        QFETCH(int, kills);
        const Scratch scratch;
        const Folders& folders = scratch.folders();
        const QString start = job == "upgrade" ? PETYARD_FIXTURES "/format-1" : scratch.path("start");
        runPetyard({"invite", "clover"});
        runPetyard({"chat", "clover", "Hello"});
        copyFolder(folders.data, scratch.path("start"));
        const QString pet = writePet(scratch.path("dot"));
        if (job == "restore") {
            runPetyard({"import", pet});
            runPetyard({"invite", "dot"});
            runPetyard({"backup", scratch.path("backup")});
        }
        const QMap<QString, QStringList> commands{
            {"import", {"import", pet}},
            {"invite", {"invite", "pip"}},
            {"chat", {"chat", "clover", "Again"}},
            {"upgrade", {"invite", "pip"}},
            {"migrate", {"migrate", job == "migrate" ? writePlayPetsSave(QDir::homePath()) : QString()}},
            {"restore", {"restore", scratch.path("backup")}}};

        copyFolder(start, folders.data);
        const QString before = census(folders);
        copyFolder(start, folders.data);
        const Attempt whole = attempt(commands[job], throughApp, folders, -1);
        const QString after = census(folders);
        QVERIFY2(whole.acknowledged && before != after && before.contains("friends") && after.contains("friends"),
                 qPrintable(before + " → " + after));

        QRandomGenerator random(7);
        for (int kill = 0; kill < kills; ++kill) {
            copyFolder(start, folders.data);
            const qint64 moment = random.bounded(whole.microseconds * 11 / 10);
            const bool acknowledged = attempt(commands[job], throughApp, folders, moment).acknowledged;
            const QString found = census(folders);
            QVERIFY2(found == after || (found == before && !acknowledged), qPrintable(found));
        }
    }

    void aFullDiskIsExplainedAndMemoryMatchesIt()
    {
        Household house;
        const QString id = house.invite("clover");
        const QString pet = writePet(house.scratch.path("dot"));
        house.run("backup", {house.scratch.path("backup")});
        house.run("chat", {id, "Hello"});
        const auto state = [&] {
            return QJsonArray{house.run("friends").value, house.run("history", {id}).value, house.run("pets").value};
        };
        const QJsonArray before = state();
        const QList<QStringList> commands{{"invite", "pip"},
                                          {"set", id, "name=Bean"},
                                          {"chat", id, "Again"},
                                          {"import", pet},
                                          {"backup", house.scratch.path("second")},
                                          {"restore", house.scratch.path("backup")}};
        QStringList errors;
        surviveFileSizeLimit();
        limitFileSize(1024);
        for (const QStringList& command : commands)
            errors.append(house.run(command.first(), command.mid(1)).error);
        limitFileSize(RLIM_INFINITY);
        for (const QString& error : std::as_const(errors))
            QVERIFY2(error.contains("disk") || error.contains("free space"), qPrintable(error));
        QCOMPARE(state(), before);
        QVERIFY(!QFile::exists(house.scratch.path("second")));
        QCOMPARE(house.run("set", {id, "name=Clover"}).code, Reply::Success);
        house.reopen();
        QCOMPARE(state(), before);
    }

    void aDiskThatIsFullOrReadOnlyAtTheStartIsNotTakenForDamage()
    {
        const Scratch scratch;
        const Folders& folders = scratch.folders();
        runPetyard({"invite", "clover"});
        const QString before = census(folders);
        const Outcome full = runHampered({"invite", "pip"}, [] { limitFileSize(1024); });
        QVERIFY2(full.code == 1 && full.err.contains("full"), qPrintable(full.err));
        for (const QString& path : {folders.data, folders.database()}) {
            const auto guard = readOnly(path);
            const Outcome locked = runHampered({"invite", "pip"}, obeyPermissions);
            QVERIFY2(locked.code == 1 && locked.err.contains("read-only"), qPrintable(locked.err));
        }
        QCOMPARE(census(folders), before);
    }

    void anAgentsSettingsOutliveAFullDiskAndAreCopiedFirst()
    {
        const Scratch scratch;
        const QString settings = scratch.path(".claude/settings.json");
        const QByteArray mine = R"({"model": "mine"})";
        writeBytes(settings, mine);
        const Outcome full = runHampered({"hooks", "install", "claude"}, [] { limitFileSize(0); });
        QVERIFY2(full.code == 1 && full.out.isEmpty() && full.err.contains("File too large"), qPrintable(full.err));
        QCOMPARE(filesBelow(scratch.path(".claude")), QStringList{"settings.json"});
        QCOMPARE(readBytes(settings), mine);

        const QString copy = runPetyard({"hooks", "install", "claude", "--json"}).json()["backup"].toString();
        QCOMPARE(copy, settings + ".before-petyard");
        QCOMPARE(readBytes(copy), mine);
        QVERIFY(!QFileInfo(copy).permission(QFile::ReadOther));
    }

    void outputThatCannotBeWrittenIsAFailure()
    {
        const Scratch scratch;
        for (const QStringList& command : {QStringList{"friends", "--json"}, {"pets"}, {"--help"}, {"--version"}}) {
            const Outcome full = runHampered(command, [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); });
            QVERIFY2(full.code == 1 && full.err.contains("was carried out, but its output"), qPrintable(full.err));
        }
    }

    void theDoctorFailsWhatCannotBeWritten()
    {
        const Scratch scratch;
        const Folders& folders = scratch.folders();
        qunsetenv("DISPLAY");
        runPetyard({"import", writePet(scratch.path("dot"))});
        runPetyard({"invite", "dot"});
        QCOMPARE(runHampered({"doctor"}, obeyPermissions).code, 0);
        for (const QString& path : {folders.backups(), folders.importedPets(), folders.database(), folders.data}) {
            const auto guard = readOnly(path);
            const Outcome doctor = runHampered({"doctor"}, obeyPermissions);
            QVERIFY2(doctor.code == 1 && doctor.out.contains(path), qPrintable(path + '\n' + doctor.out));
        }
    }

    void aFailedBackupIsAWarningThatTheDoctorRepeats()
    {
        const Scratch scratch;
        qunsetenv("DISPLAY");
        runPetyard({"invite", "clover"});
        {
            const auto guard = readOnly(scratch.folders().backups());
            const Outcome invited = runHampered({"invite", "pip"}, obeyPermissions);
            QVERIFY2(invited.code == 0 && invited.err.contains("Cannot write a backup"), qPrintable(invited.err));
        }
        QVERIFY(readBytes(scratch.folders().log()).contains("Cannot write a backup"));
        QVERIFY(runPetyard({"doctor"}).out.contains("Cannot write a backup"));
    }

    void aReadOnlyDataFolderCanBeBackedUp_data()
    {
        QTest::addColumn<bool>("wasKilled");
        QTest::newRow("closed") << false;
        QTest::newRow("with a lock and a log left by a kill") << true;
    }

    void aReadOnlyDataFolderCanBeBackedUp()
    {
        QFETCH(bool, wasKilled);
        const Scratch scratch;
        const Folders& folders = scratch.folders();
        runPetyard({"import", writePet(scratch.path("dot"))});
        QVERIFY(attempt({"invite", "dot"}, wasKilled, folders, -1).acknowledged);
        QDir(folders.staging()).removeRecursively();
        const QString file = scratch.path("safe/yard.petyard");
        {
            const auto guard = readOnly(folders.data);
            const Outcome written = runHampered({"backup", file}, obeyPermissions);
            QVERIFY2(written.code == 0, qPrintable(written.err));
        }
        QCOMPARE(filesBelow(scratch.path("safe")), QStringList{"yard.petyard"});
        const QString before = census(folders);
        QDir(folders.data).removeRecursively();
        QCOMPARE(runPetyard({"restore", file}).code, 0);
        QCOMPARE(census(folders), before);
    }

    void aCommandThatAFrozenAppDidNotAnswerIsNeverCarriedOut()
    {
        const Scratch scratch;
        const Background app(shellProgram, unseenYard);
        QTRY_VERIFY_WITH_TIMEOUT(answers(scratch.folders()), 30'000);
        QCOMPARE(runPetyard({"where"}).code, 0);
        kill(static_cast<pid_t>(app.processId()), SIGSTOP);
        const Outcome late = runPetyard({"invite", "clover"});
        kill(static_cast<pid_t>(app.processId()), SIGCONT);
        QVERIFY2(late.code == 1 && late.err.contains("Nothing was changed"), qPrintable(late.err));
        QCOMPARE(runPetyard({"friends", "--json"}).out, "[]\n");
    }

    void commandsThatRaceWithQuitAreCarriedOutOnce()
    {
        const Scratch scratch;
        const QString pet = writePet(scratch.path("dot"));
        int friends = 0;
        int pets = 0;
        for (int round = 0; round < 6; ++round) {
            Background app(shellProgram, unseenYard);
            QTRY_VERIFY_WITH_TIMEOUT(answers(scratch.folders()), 30'000);
            std::array<Background, 6> commands{{{PETYARD_PROGRAM, {"import", pet}},
                                                {PETYARD_PROGRAM, {"invite", "clover"}},
                                                {PETYARD_PROGRAM, {"quit"}},
                                                {PETYARD_PROGRAM, {"invite", "clover"}},
                                                {PETYARD_PROGRAM, {"invite", "clover"}},
                                                {PETYARD_PROGRAM, {"invite", "clover"}}}};
            for (Background& command : commands) {
                command.waitForFinished(60'000);
                const QByteArray error = command.readAllStandardError();
                QVERIFY2(command.exitCode() == 0 || error.contains("the import was cancelled"), error);
            }
            app.waitForFinished();
            friends += 4;
            pets += commands[0].exitCode() == 0 ? 1 : 0;
        }
        QCOMPARE(runPetyard({"friends", "--json"}).json().array().size(), friends);
        QCOMPARE(QDir(scratch.folders().importedPets()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), pets);
    }

    void ofTwoLaunchesAtOnceOneStaysAlsoAfterACrash()
    {
        const Scratch scratch;
        const Folders& folders = scratch.folders();
        QFile::setPermissions(folders.data, QFile::permissions(folders.data) | QFile::ReadOther | QFile::ExeOther);
        for (int round = 0; round < 3; ++round) {
            const std::array<Background, 2> apps{{{shellProgram, unseenYard}, {shellProgram, unseenYard}}};
            QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count(apps, QProcess::Running, &QProcess::state), 1, 30'000);
            QVERIFY(apps[0].exitCode() == 0 && apps[1].exitCode() == 0);
            QCOMPARE(runPetyard({"invite", "clover"}).code, 0);
            QCOMPARE(runPetyard({"where"}).code, 0);
        }
        // The last was killed too.
        QVERIFY(QFile::exists(folders.lock()) && QFileInfo(folders.socket()).exists());
        for (const QString& path : {folders.data, folders.socket()})
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther | QFile::ExeOther));
        QCOMPARE(runPetyard({"friends", "--json"}).json().array().size(), 3);
    }
};

QTEST_GUILESS_MAIN(MishapTest)
#include "MishapTest.moc"
