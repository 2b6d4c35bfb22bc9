#include "home/playpets/PlayPetsMove.h"
#include "store/ChatTables.h"
#include "store/Migrations.h"
#include "store/Snapshots.h"
#include "support/Scratch.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

QVariant firstValue(const QString& path, const QString& sql)
{
    const auto rows = (*Database::open(path))->query(sql);
    return rows && !rows->isEmpty() ? rows->first().first() : QVariant();
}

Status migrateWith(const Folders& folders, const QStringList& migrations)
{
    return migrate(**Database::open(folders.database()), migrations, [] { return Status(Done{}); });
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatOpensWhole_data()
    {
        QTest::addColumn<int>("format");
        for (int format = 1; format <= shippedMigrations().size(); ++format)
            QTest::addRow("format %d", format) << format;
    }

    void everyFormatOpensWhole()
    {
        QFETCH(int, format);
        Household house;
        house.home.reset();
        const QString frozen = PETYARD_FIXTURES "/format-" + QString::number(format);
        for (const QString& file : filesBelow(frozen))
            writeBytes(house.scratch.folders().data + '/' + file, readBytes(frozen + '/' + file));
        house.reopen();

        const QList<Friend>& friends = house.home->friends();
        QCOMPARE(friends.size(), format == 1 ? 2 : 3);
        QCOMPARE(hasMovedFromPlayPets(*house.home), format > 1);
        QCOMPARE(friends[0].name + ' ' + friends[0].pet, "Clover clover");
        QVERIFY(friends[0].dismissed);
        const Friend& dot = friends[1];
        QCOMPARE((QStringList{dot.name, dot.callMe, dot.persona}), (QStringList{"두부 <b>'&", "Ro", "Calm.\nHums."}));
        QCOMPARE(dot.relation, Relation::Senior);
        QCOMPARE(dot.place, Place::Desktop);
        QCOMPARE(dot.size, 160);
        QCOMPARE(dot.closeness, 236);
        QCOMPARE(dot.agents, (QList{Agent::Codex, Agent::Mcp}));
        QCOMPARE(dot.spots.value(Place::Desktop), QPointF(-640.5, 912));
        QCOMPARE(dot.stays, format > 2);
        QCOMPARE(dot.layoutSpots.values(), QList<QPointF>(format > 2 ? 1 : 0, {-640.5, 912}));
        QCOMPARE(dot.bond.pats, format > 3 ? 4 : 0);
        if (const Keepsakes& kept = house.home->keepsakes(); format > 3) {
            QVERIFY((kept.plants.value(5) == Plant{"tulip", 60'000, 1'790'000'000'000, 1'790'043'200'000}));
            QVERIFY((kept.gifts == QList<Gift>{{"a", "snowman", 2026, QPointF(530.5, 520)}, {"b", "pumpkin", 0, {}}}));
            QVERIFY((kept.album.value({Chapter::Fish, "carp"}) == AlbumEntry{2, 51.5, 1'780'000'000'000}));
        }
        if (format > 4) {
            QCOMPARE(dot.provider, "Local");
            QCOMPARE(house.run("provider", {"list"}).value[0]["keyEnv"], "LOCAL_KEY");
            QCOMPARE(house.run("history", {dot.id}).value[0]["text"], "Grüß dich");
        }
        QCOMPARE(house.run("farm").code, format > 5 ? Reply::Success : Reply::Refused);
        if (format > 5) {
            QCOMPARE(house.run("farm", {"pets", "Hühnchen"}).value["kind"], "hen");
            QCOMPARE(house.run("farm", {"herd"}).value["projects"][0]["aim"], "training");
            const QJsonValue roads = house.run("farm", {"roads"}).value;
            QCOMPARE(roads["trips"][0]["destination"], "outpost");
            QCOMPARE(roads["schedules"][0]["roundsLeft"], 2);
            QCOMPARE(house.run("farm", {"end-day"}).error, "");
        }
        QCOMPARE(house.home->keepsakes().pantry.value(Snack::Custard), format > 9 ? 3 : 0);
        QCOMPARE(house.run("farm").value["beds"][0]["crop"].toString(), format > 9 ? "wheat" : "");
        QCOMPARE(dot.outfit, format > 6 ? "summer" : "");
        QVERIFY(dot.chosenTemper == (format > 6 ? std::optional(Temper::Sleepy) : std::nullopt));
        QVERIFY(dot.pixelArt == (format > 6 ? std::optional(true) : std::nullopt));
        QVERIFY(friends[0].outfit.isEmpty() && !friends[0].chosenTemper && !friends[0].pixelArt.has_value());
        QCOMPARE(house.run("memories", {dot.id}).value[0]["what"].toString(), format > 7 ? "Grüße & 두부" : "");
        QCOMPARE(house.home->keepsakes().surprises.value(0).subject, format > 7 ? "welcome" : "");
        QCOMPARE(dot.seenOn, format > 7 ? QDate(2026, 12, 30) : dot.bond.day);
        QCOMPARE(dot.appears, format > 8 ? Appearance::Busy : Appearance::Always);
        QCOMPARE(dot.projects.join(' '), format > 8 ? "/srv/shop api" : "");
        QCOMPARE(loadDrafts(house.home->database())->value(dot.id), format > 8 ? "Half a thou" : "");
        const Agenda planned{{{1, "Tee & Gebäck", 1'777'138'200'000, 86'400'000}},
                             {1'777'121'400'686, 1'777'122'000'686}};
        QVERIFY(house.home->agenda() == (format > 8 ? planned : Agenda()));
        QVERIFY(house.home->attire(dot)->sheet.endsWith("/real.png"));
        QCOMPARE(house.home->season(), Season::Autumn);
        QCOMPARE(house.home->settings().miniRect(), QRect(10, 20, 300, 200));
    }

    void anUpgradeIsBackedUpFirstOrNotMade()
    {
        const Scratch scratch;
        const FakeClock clock;
        const Folders& folders = scratch.folders();
        writeBytes(folders.database(), readBytes(PETYARD_FIXTURES "/format-1/petyard.db"));
        writeBytes(folders.backups(), "a file in the folder's place");
        QVERIFY(!Home::open(folders, clock));
        QCOMPARE(firstValue(folders.database(), "PRAGMA user_version"), 1);

        QFile::remove(folders.backups());
        QVERIFY(Home::open(folders, clock));
        const Snapshot first = listSnapshots(folders.backups()).last();
        QCOMPARE(first.kind, "before-upgrade");
        QCOMPARE(firstValue(first.path, "PRAGMA user_version"), 1);
        QCOMPARE(firstValue(first.path, "SELECT name FROM friends"), "Clover");
    }

    void aFailedMigrationChangesNothing()
    {
        Household house;
        house.invite("clover");
        house.home.reset();
        QVERIFY(
            !migrateWith(house.scratch.folders(), shippedMigrations() << "DELETE FROM friends;\n-- next\nNONSENSE"));
        house.reopen();
        QCOMPARE(house.home->friends().size(), 1);
    }

    void aNewerDatabaseIsRefusedUntouched()
    {
        Household house;
        house.invite("clover");
        house.home.reset();
        const Folders& folders = house.scratch.folders();
        QVERIFY((*Database::open(folders.database()))->run("PRAGMA user_version = 999"));
        const QByteArray bytes = readBytes(folders.database());
        const QStringList files = filesBelow(folders.data);
        const auto home = Home::open(folders, house.clock);
        QVERIFY(!home);
        QVERIFY2(home.error().message.contains("newer Petyard"), qPrintable(home.error().message));
        QCOMPARE(readBytes(folders.database()), bytes);
        QCOMPARE(filesBelow(folders.data), files);
    }

    void aFailedCommitLeavesMemoryLikeTheDisk()
    {
        Household house;
        const QString id = house.invite("clover");
        QVERIFY((*Database::open(house.scratch.folders().database()))
                    ->run("CREATE TRIGGER broken BEFORE INSERT ON agents BEGIN SELECT RAISE(FAIL, 'disk full'); END"));
        const Reply reply = house.run("set", {id, "name=Bean", "agents=codex"});
        QCOMPARE(reply.code, Reply::Refused);
        QVERIFY(reply.error.contains("disk full"));
        QCOMPARE(house.home->friends()[0].name, "Clover");
        house.reopen();
        QCOMPARE(house.home->friends()[0].name, "Clover");
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "StoreTest.moc"
