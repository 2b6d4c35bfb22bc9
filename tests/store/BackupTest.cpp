#include "store/Recovery.h"
#include "store/Seal.h"
#include "store/Snapshots.h"
#include "support/Pets.h"
#include "support/Program.h"
#include "support/Scratch.h"

#include <QDir>

using namespace petyard;
using namespace petyard::testing;

namespace {

QList<Snapshot> snapshotsOf(const Household& house)
{
    house.home->autoBackups().wait();
    return listSnapshots(house.scratch.folders().backups());
}

QStringList namesIn(const Household& house)
{
    QStringList names;
    for (const Friend& pal : house.home->friends())
        names.append(pal.name);
    return names;
}

/// All that a user could see of a household, but for where its folder is.
QByteArray everythingIn(const Household& house)
{
    QJsonArray all{house.run("friends", {}, {{"all", true}}).value, house.run("pets").value,
                   house.run("settings").value, house.run("provider").value};
    for (const Friend& pal : house.home->friends())
        all.append(house.run("history", {pal.id}).value);
    return QJsonDocument(all).toJson().replace(house.scratch.folders().data.toUtf8(), "");
}

void furnish(Household& house)
{
    const QString dot = house.invite(house.import(writePet(house.scratch.path("dot"), wardrobePet())));
    house.run("set", {dot, "outfit=winter", "temper=sleepy", "pixelArt=true"});
    house.run("chat", {dot, "Grüß dich"});
    house.run("dismiss", {house.invite("pip")});
    house.run("provider", {"add", "Local"}, {{"type", "ollama"}, {"url", "127.0.0.1:9"}, {"model", "m"}});
    house.run("settings", {"theme=dark"});
}

QStringList troublesIn(const Outcome& doctor)
{
    QStringList troubles;
    const QJsonArray checks = doctor.json()["checks"].toArray();
    for (const QJsonValue check : checks) {
        if (check["severity"] != "ok" && check["area"] != "desktop" &&
            !check["message"].toString().contains("MiB free"))
            troubles.append(check["area"].toString() + (check["remedy"].isString() ? "" : " with no remedy"));
    }
    return troubles;
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void backupsComeWithFriendsAndDaysAndRotate()
    {
        Household house;
        QVERIFY(snapshotsOf(house).isEmpty());
        house.invite("clover");
        QCOMPARE(listSnapshots(house.scratch.folders().backups()).size(), 1);
        house.reopen();
        QCOMPARE(snapshotsOf(house).size(), 1);
        for (int day = 0; day < 250; ++day) {
            house.clock.wall = house.clock.wall.addDays(1);
            house.home->autoBackups().keepUp();
        }
        const QList<Snapshot> snapshots = snapshotsOf(house);
        QCOMPARE(snapshots.size(), 13);
        QCOMPARE(snapshots[6].date, house.clock.wall.date().addDays(-6));
        QCOMPARE(snapshots.last().date, QDate(2026, 6, 30));
        QVERIFY(std::ranges::all_of(snapshots, &Snapshot::isValid));
    }

    void aDamagedDatabaseGivesWayToTheNewestValidBackup_data()
    {
        QTest::addColumn<QString>("damage");
        for (const char* damage : {"zeros", "empty", "missing", "cut", "a page", "text"})
            QTest::newRow(damage) << damage;
    }

    void aDamagedDatabaseGivesWayToTheNewestValidBackup()
    {
        QFETCH(QString, damage);
        Household house;
        const Folders& folders = house.scratch.folders();
        for (const char* pet : {"clover", "pip", "daisy", "aria"}) {
            house.invite(pet);
            house.home->autoBackups().wait();
        }
        const QList<Snapshot> snapshots = snapshotsOf(house);
        house.home.reset();
        writeBytes(snapshots[0].path, QByteArray(readBytes(snapshots[0].path).size(), 0));
        writeBytes(snapshots[1].path, readBytes(snapshots[1].path).replace("Clover", "Cl0ver"));
        const QByteArray sound = readBytes(folders.database());
        const QMap<QString, QByteArray> damaged{{"zeros", QByteArray(sound.size(), 0)},
                                                {"cut", sound.left(sound.size() / 2)},
                                                {"a page", sound.chopped(4096) + QByteArray(4096, 0)},
                                                {"text", "Hello"}};
        writeBytes(folders.database(), damaged[damage]);
        if (damage == "missing")
            QFile::remove(folders.database());

        const Outcome told = runPetyard({"friends", "--json"});
        QCOMPARE(told.code, 0);
        QVERIFY2(told.err.contains("backup of 2026-04-25 is loaded"), qPrintable(told.err));
        QCOMPARE(runPetyard({"friends"}).err, "");
        house.reopen();
        QCOMPARE(namesIn(house), (QStringList{"Clover", "Pip"}));
        if (damage != "missing")
            QCOMPARE(readBytes(folders.damaged() + '/' + filesBelow(folders.damaged()).value(0)), damaged[damage]);
        QCOMPARE(takeRecoveryNotice(folders) + '\n', told.err);
        QCOMPARE(takeRecoveryNotice(folders), "");
    }

    void withNoValidBackupItStartsAfreshAndDeletesNothing()
    {
        Household house;
        house.invite("clover");
        const QString backup = snapshotsOf(house).first().path;
        house.home.reset();
        for (const QString& path : {backup, house.scratch.folders().database()})
            writeBytes(path, QByteArray(8192, 0));
        house.reopen();
        QVERIFY(house.home->recovery().contains("starts afresh"));
        QVERIFY(QFile::exists(backup));
        QCOMPARE(filesBelow(house.scratch.folders().damaged()).size(), 1);
    }

    void aBackupRestoresWholeElsewhereAndTheRestoreCanBeUndone()
    {
        Household first;
        furnish(first);
        const QString file = first.scratch.path("my backup's.petyard");
        QCOMPARE(first.run("backup", {file}).value,
                 QJsonValue({{"path", file}, {"friends", 2}, {"messages", 2}, {"pets", 1}}));
        QVERIFY(!QFileInfo(file).permission(QFile::ReadOther));
        QCOMPARE(first.run("backup", {file}).code, Reply::Refused);

        Household second;
        second.invite(second.import(writePet(second.scratch.path("own"))));
        const QByteArray own = everythingIn(second);
        const Reply restored = second.run("restore", {file});
        QCOMPARE(everythingIn(second), everythingIn(first));
        QCOMPARE(snapshotsOf(second).first().kind, "after-restore");
        second.reopen();
        QCOMPARE(everythingIn(second), everythingIn(first));
        QCOMPARE(second.run("restore", {restored.value["replaced"].toString()}).error, "");
        QCOMPARE(everythingIn(second), own);
    }

    void anAutomaticBackupOfAnOlderFormatRestoresAndLeavesThePets()
    {
        Household house;
        furnish(house);
        QCOMPARE(house.run("restore", {PETYARD_FIXTURES "/format-1/petyard.db"}).error, "");
        QCOMPARE(namesIn(house), (QStringList{"Clover", "두부 <b>'&"}));
        QCOMPARE(house.run("pets").value.toArray().last()["name"], "Dot");
    }

    void aBadBackupChangesNothing()
    {
        Household house;
        furnish(house);
        const QString path = house.scratch.path("backup");
        house.run("backup", {path});
        const QByteArray good = readBytes(path);
        const auto altered = [&](const QString& sql) {
            writeBytes(path, good.chopped(32));
            QTest::qVerify(bool((*Database::open(path))->run(sql)), "altered", "", __FILE__, __LINE__);
            return readBytes(path) + digestOf(path);
        };
        const QList<std::pair<QByteArray, QString>> cases{
            {QByteArray(good.size(), 0), "not a Petyard backup"},
            {"", "not a Petyard backup"},
            {good.left(good.size() / 2), "damaged"},
            {QByteArray(good).replace("dich", "mich"), "damaged"},
            {altered("PRAGMA user_version = 999"), "newer Petyard"},
            {altered("DROP TABLE spots"), "not a Petyard backup"},
            {altered("UPDATE sqlar SET name = '../../../outside' WHERE rowid = 1"), "cannot be part of a pet"},
            {altered("UPDATE messages SET friend = 'nobody'"), "FOREIGN KEY"}};
        house.invite("aria");
        const QByteArray before = everythingIn(house);
        for (const auto& [bytes, cause] : cases) {
            writeBytes(path, bytes);
            const QString error = house.run("restore", {path}).error;
            QVERIFY2(error.contains(cause), qPrintable(cause + ": " + error));
            QCOMPARE(everythingIn(house), before);
        }
        QVERIFY(!QFile::exists(house.scratch.folders().restoring()));
    }

    void theDoctorNamesEachTroubleWithARemedy()
    {
        Household house;
        furnish(house);
        const Folders& folders = house.scratch.folders();
        const QString backup = snapshotsOf(house).first().path;
        const QString sheet = house.home->attire(house.home->friends().first())->sheet;
        house.home.reset();
        qunsetenv("DISPLAY");
        QCOMPARE(troublesIn(runPetyard({"doctor", "--json"})), QStringList());

        writeBytes(backup, "damaged");
        QFile::remove(QFileInfo(sheet).path() + "/pet.json");
        writeBytes(house.scratch.path(".claude/settings.json"), "{broken");
        const Outcome ailing = runPetyard({"doctor", "--json"});
        QCOMPARE(troublesIn(ailing), (QStringList{"data", "pets", "pets", "hooks"}));
        QCOMPARE(ailing.code, 0);

        QVERIFY((*Database::open(folders.database()))->run("PRAGMA user_version = 999"));
        const Outcome refused = runPetyard({"doctor"});
        QVERIFY(refused.code == 1 && refused.out.contains("newer Petyard") && refused.out.contains("display"));
    }
};

QTEST_GUILESS_MAIN(BackupTest)
#include "BackupTest.moc"
