#include "store/Snapshots.h"
#include "support/Program.h"
#include "support/Scratch.h"

#include <QJsonArray>
#include <QSignalSpy>
#include <QTest>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// By another process, since closing the file here would drop SQLite's locks.
void harm(const Folders& folders, const QString& script)
{
    QCOMPARE(runProgram("sh", {"-c", script}, folders.data).code, 0);
}

QStringList textsIn(const Household& house, const QString& friendId)
{
    QStringList texts;
    const QJsonArray messages = house.run("history", {friendId}).value.toArray();
    for (const QJsonValue message : messages) {
        if (message["from"] == "user")
            texts.append(message["text"].toString());
    }
    return texts;
}

QJsonObject firstErrorOfDoctor(const Household& house)
{
    const QJsonArray checks = house.run("doctor").value["checks"].toArray();
    for (const QJsonValue check : checks) {
        if (check["severity"] == "error")
            return check.toObject();
    }
    return {};
}

void goToNextDay(Household& house)
{
    house.home.reset();
    house.clock.wall = house.clock.wall.addDays(1);
    house.reopen();
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qunsetenv("DISPLAY"); }

    void aDatabaseLostUnderTheAppIsWrittenBack_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("deleted") << "rm petyard.db";
        QTest::newRow("deleted with its log") << "rm petyard.db*";
        QTest::newRow("only its log deleted") << "rm petyard.db-wal";
        QTest::newRow("moved") << "mv petyard.db elsewhere";
        QTest::newRow("replaced") << "cp backups/000001-* new && mv new petyard.db";
        QTest::newRow("emptied") << ": > petyard.db";
        QTest::newRow("zero-filled") << "shred -n 0 -z petyard.db";
        QTest::newRow("zero-filled with its log") << "shred -n 0 -z petyard.db petyard.db-wal";
    }

    void aDatabaseLostUnderTheAppIsWrittenBack()
    {
        QFETCH(QString, script);
        Household house;
        const QString id = house.invite("clover");
        house.run("farm", {"open"});
        house.reopen();
        house.run("chat", {id, "Before"});
        house.run("settings", {"history=false"});
        house.run("chat", {id, "In memory"});
        house.run("settings", {"history=true"});
        QSignalSpy told(&house.home->troubles(), &Troubles::announced);
        harm(house.scratch.folders(), script);

        QCOMPARE(house.run("set", {id, "name=Bean"}).error, "");
        QCOMPARE(house.run("chat", {id, "After"}).error, "");
        house.invite("pip");
        QCOMPARE(textsIn(house, id), (QStringList{"Before", "In memory", "After"}));
        QTRY_COMPARE(told.size(), 1);
        QVERIFY(told[0][1].toString().contains("Everything has been written back"));
        QVERIFY(QJsonDocument(house.run("doctor").value.toObject()).toJson().contains("while Petyard was running"));

        house.reopen();
        QCOMPARE(house.home->recovery(), "");
        QCOMPARE(house.home->friends().size(), 2);
        QCOMPARE(house.home->friends().first().name, "Bean");
        QCOMPARE(textsIn(house, id), (QStringList{"Before", "After"}));
        QCOMPARE(house.run("farm").error, "");
    }

    void aDatabaseThatIsDeletedIsWrittenBackOnQuitting()
    {
        Household house;
        const QString id = house.invite("clover");
        house.run("set", {id, "name=Bean"});
        harm(house.scratch.folders(), "rm -r petyard.db backups");
        house.reopen();
        QCOMPARE(house.home->friends().value(0).name, "Bean");
    }

    void whatOnlyTheFileHeldComesFromTheNewestBackup()
    {
        Household house;
        const QString id = house.invite("clover");
        const QString gone = house.invite("pip");
        house.run("chat", {id, "Backed up"});
        goToNextDay(house);
        house.run("chat", {id, "Lost"});
        house.run("dismiss", {gone});
        house.run("forget", {gone});
        house.run("set", {id, "name=Bean"});
        house.reopen();
        // As with a database that is larger than the cache.
        QVERIFY(house.home->database().run("PRAGMA shrink_memory"));
        QSignalSpy told(&house.home->troubles(), &Troubles::announced);
        harm(house.scratch.folders(), "shred -n 0 -z petyard.db");
        QCOMPARE(house.run("set", {id, "size=200"}).error, "");
        QTRY_COMPARE(told.size(), 1);
        QVERIFY(told[0][1].toString().contains("newest backup"));
        house.reopen();
        QCOMPARE(house.home->friends().size(), 1);
        QCOMPARE(house.home->friends().first().name, "Bean");
        QCOMPARE(textsIn(house, id), QStringList{"Backed up"});
    }

    void aDataFolderThatIsGoneIsRefusedAndNotMadeAgain()
    {
        Household house;
        const QString id = house.invite("clover");
        harm(house.scratch.folders(), "rm -r \"$PWD\"");
        QVERIFY(house.run("set", {id, "name=Bean"}).error.contains("was removed"));
        QCOMPARE(house.home->friends().first().name, "Clover");
        house.home.reset();
        QVERIFY(!QFile::exists(house.scratch.folders().data));
    }

    void aFileThatIsOnlyTouchedIsNoDamage()
    {
        Household house;
        const QString id = house.invite("clover");
        harm(house.scratch.folders(), "touch -d yesterday petyard.db");
        QCOMPARE(house.run("set", {id, "name=Bean"}).error, "");
        QVERIFY(house.home->troubles().logged().isEmpty());
    }

    void aBrokenFarmIsToldAndPushesNoGoodBackupOut()
    {
        Household house;
        const Folders& folders = house.scratch.folders();
        const QString id = house.invite("clover");
        house.run("farm", {"open"}, {{"seed", "1"}});
        const QJsonValue farm = house.run("farm").value;
        goToNextDay(house);
        // A record that ends in a page of its own, which is the file's last.
        QVERIFY(house.home->database().run("UPDATE farm SET record = printf('%.*c', 20000, ' ') || record"));
        house.home.reset();
        const QString good = listSnapshots(folders.backups()).first().path;
        harm(folders, "dd if=/dev/zero of=petyard.db bs=1 count=4000 conv=notrunc "
                      "seek=$(($(stat -c %s petyard.db) - 4000)) && truncate -s -100 petyard.db");

        house.reopen();
        QCOMPARE(house.home->recovery(), "");
        QSignalSpy told(&house.home->troubles(), &Troubles::announced);
        QTRY_COMPARE(told.size(), 2);
        QVERIFY(told[0][1].toString().contains("cut off") && told[0][1].toString().contains(good));
        QVERIFY(told[1][1].toString().contains("farm's record") && told[1][1].toString().contains(good));
        for (int day = 0; day < 12; ++day) {
            goToNextDay(house);
            QCOMPARE(house.run("chat", {id, "Hello"}).error, "");
        }
        QVERIFY(firstErrorOfDoctor(house)["remedy"].toString().endsWith("petyard restore " + good));
        const QList<Snapshot> snapshots = listSnapshots(folders.backups());
        QCOMPARE(std::ranges::count(snapshots, "faulty", &Snapshot::kind), 3);
        QCOMPARE(house.run("restore", {good}).error, "");
        QCOMPARE(house.run("farm").value, farm);
        QCOMPARE(firstErrorOfDoctor(house), QJsonObject());
    }

    void aFriendsRowThatMakesNoSenseIsFound()
    {
        for (const QString column : {"place", "temper"}) {
            Household house;
            house.invite("clover");
            QVERIFY(house.home->database().run("UPDATE friends SET " + column + " = char(0, 0, 0, 0)"));
            QVERIFY(firstErrorOfDoctor(house)["message"].toString().contains("\"friends\" is damaged"));
        }
    }

    void backupsFromBeforeRestoresRotateButKeepTheWayBack()
    {
        Household house;
        const QString id = house.invite("clover");
        const QString file = house.scratch.path("backup");
        house.run("backup", {file});
        house.run("set", {id, "name=Bean"});
        const QString wayBack = house.run("restore", {file}).value["replaced"].toString();
        for (int tries = 0; tries < 6; ++tries)
            QCOMPARE(house.run("restore", {file}).error, "");
        const QList<Snapshot> snapshots = listSnapshots(house.scratch.folders().backups());
        QCOMPARE(std::ranges::count(snapshots, "before-restore", &Snapshot::kind), 4);
        QCOMPARE(house.run("restore", {wayBack}).error, "");
        QCOMPARE(house.home->friends().first().name, "Bean");
    }

    void anErasedChatLeavesTheBackupsFromBeforeRestores()
    {
        Household house;
        const Folders& folders = house.scratch.folders();
        const QString id = house.invite("clover");
        house.run("chat", {id, "My secret"});
        house.run("backup", {house.scratch.path("backup")});
        const QString replaced = house.run("restore", {house.scratch.path("backup")}).value["replaced"].toString();
        QVERIFY(readBytes(replaced).contains("My secret"));
        QCOMPARE(house.run("erase-history", {id}).error, "");
        house.reopen();
        for (const QString& file : filesBelow(folders.backups()))
            QVERIFY2(!readBytes(folders.backups() + '/' + file).contains("My secret"), qPrintable(file));
        const QList<Snapshot> snapshots = listSnapshots(folders.backups());
        const auto scrubbed = std::ranges::find(snapshots, "before-restore", &Snapshot::kind);
        QCOMPARE(house.run("restore", {scrubbed->path}).value["pets"], 0);
    }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "DamageTest.moc"
