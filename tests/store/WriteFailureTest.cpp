#include "store/Seal.h"
#include "store/Snapshots.h"
#include "support/Pets.h"
#include "support/PlayPets.h"
#include "support/Program.h"
#include "support/Scratch.h"

#include <QJsonArray>
#include <QTest>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// All that the next start would find, and the user's own files, without what is random in it.
QString stateOfHome(const Folders& folders)
{
    const SystemClock clock;
    const Result<std::unique_ptr<Home>> opened = Home::open(folders, clock);
    if (!opened)
        return opened.error().message;
    Home& home = **opened;
    home.autoBackups().wait();
    if (!home.recovery().isEmpty() || !std::ranges::all_of(listSnapshots(folders.backups()), &Snapshot::isValid))
        return "damage";
    QJsonArray all{home.database().number("SELECT count(*) FROM messages").value_or(-1),
                   home.database().number("SELECT length(record) FROM farm").value_or(-1)};
    for (const QString table : {"providers", "reminders", "focus"})
        all.append(home.database().number("SELECT count(*) FROM " + table).value_or(-1));
    for (const Friend& pal : home.friends())
        all.append(QJsonArray{pal.name, pal.pet, pal.dismissed, pal.closeness, bool(home.attire(pal))});
    all.append(QJsonObject::fromVariantMap(home.settings().all()));
    QStringList files;
    for (const QString& name : filesBelow(QDir::homePath())) {
        const QString path = QDir::home().filePath(name);
        const bool isOurs = path.startsWith(folders.data) && !path.startsWith(folders.importedPets());
        if (isOurs || name.endsWith(".before-petyard"))
            continue;
        // These two hold the time.
        if (name.endsWith(".petyard") || name.endsWith(".zip"))
            files.append(name + (isSealed(path) ? " sealed " : " ") + QString::number(QFileInfo(path).size()));
        else
            files.append(name + ' ' + QString::number(qHash(readBytes(path), 0)));
    }
    static const QRegularExpression randomId("[0-9a-f-]{36}|-[0-9a-f]{8}\\b");
    files.replaceInStrings(randomId, "");
    files.sort();
    return QString::fromUtf8(QJsonDocument(all).toJson()).remove(randomId) + files.join('\n');
}

Outcome runWithFailingWrite(const QStringList& command, int number, bool staysFull)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", PETYARD_FAILING_DISK);
    environment.insert("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
    environment.insert("FAIL_WRITE", QString::number(number));
    if (staysFull)
        environment.insert("FAIL_LATER_WRITES", "1");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QDir::homePath());
    process.start(PETYARD_PROGRAM, command);
    process.waitForFinished(60'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

/// Half the size, since each run decodes it.
PetFiles smallPet()
{
    const QImage sheet = sheetImage();
    return {{"pet.json", manifestWith({{"spritesheetPath", "sheet.png"}})},
            {"sheet.png", asPng(sheet.scaled(sheet.size() / 2))},
            {"LICENSE", "Free to use"}};
}

QString writeSmallPlayPetsSave()
{
    QString save = QDir::home().filePath("save");
    const QString pet = writePet(save + "/pets/dot", smallPet());
    const QJsonObject state{{"pets", QJsonArray{playPetsFriend("Spot", pet)}}, {"imports", QJsonArray{pet}}};
    writeBytes(save + "/state.json", QJsonDocument(state).toJson());
    return save;
}

} // namespace

class WriteFailureTest : public QObject {
    Q_OBJECT

private slots:
    void theExitCodeTellsWhetherTheOldOrTheNewIsThere_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("preparation");
        const auto add = [](const char* command, const char* preparation = "") {
            QTest::newRow(command) << command << preparation;
        };
        add("hooks install claude");
        add("hooks remove claude", "hooks install claude");
        add("export-history clover old.txt --replace");
        add("settings startAtLogin=true theme=dark");
        add("settings startAtLogin=false theme=dark", "settings startAtLogin=true");
        add("import dot");
        add("remove dot", "import dot");
        add("export dot out", "import dot");
        add("export dot old.zip --replace", "import dot");
        add("new starter");
        add("invite pip");
        add("set clover name=Bean");
        add("dismiss clover");
        add("welcome-back clover", "dismiss clover");
        add("forget clover", "dismiss clover");
        add("hide");
        add("remind add Tea --in 1h");
        add("focus start");
        add("chat clover Again");
        add("erase-history clover");
        add("provider add Local --type ollama --url 127.0.0.1:9 --model m");
        add("provider remove Local", "provider add Local --type ollama --url 127.0.0.1:9 --model m");
        add("farm open --seed 1");
        add("migrate save");
        add("backup old.petyard --replace");
        add("restore old.petyard", "import dot;backup old.petyard --replace;remove dot;set clover name=Bean");
    }

    void theExitCodeTellsWhetherTheOldOrTheNewIsThere()
    {
        QFETCH(QString, command);
        QFETCH(QString, preparation);
        const Scratch scratch;
        const QString home = QDir::homePath();
        for (const char* name : {".claude/settings.json", "old.txt", "old.zip", "old.petyard"})
            writeBytes(scratch.path(name), R"({"model": "mine"})");
        writePet(scratch.path("dot"), smallPet());
        writeSmallPlayPetsSave();
        for (const QString& step : ("invite clover;chat clover Hello;" + preparation).split(';', Qt::SkipEmptyParts))
            QCOMPARE(runWithFailingWrite(step.split(' '), 0, false).code, 0);
        const QString before = stateOfHome(scratch.folders());
        const QTemporaryDir start;
        copyFolder(home, start.path());
        QCOMPARE(runWithFailingWrite(command.split(' '), 0, false).code, 0);
        const QString after = stateOfHome(scratch.folders());
        QVERIFY(before != after);

        int refusals = 0;
        for (const bool staysFull : {false, true}) {
            for (int number = 1;; ++number) {
                copyFolder(start.path(), home);
                const Outcome outcome = runWithFailingWrite(command.split(' '), number, staysFull);
                const QString found = stateOfHome(scratch.folders());
                const QByteArray story = QString("write %1%2 gave exit code %3: %4")
                                             .arg(number)
                                             .arg(staysFull ? " and on" : "")
                                             .arg(outcome.code)
                                             .arg(outcome.err)
                                             .toUtf8();
                if (outcome.code == 0)
                    QVERIFY2(found == after && !outcome.err.contains("Nothing was changed"), story);
                else if (staysFull && outcome.err.contains("unknown whether"))
                    QVERIFY2(outcome.code == 1 && (found == before || found == after), story);
                else
                    QVERIFY2(outcome.code == 1 && found == before, story);
                refusals += outcome.code;
                if (!outcome.err.contains("[a write failed]"))
                    break;
            }
        }
        QVERIFY(refusals > 0);
    }
};

QTEST_GUILESS_MAIN(WriteFailureTest)
#include "WriteFailureTest.moc"
