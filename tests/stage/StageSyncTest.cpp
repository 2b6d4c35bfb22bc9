#include "support/Yard.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

/// Keeps each job until the test lets it finish.
class HeldWorker final : public Worker {
public:
    void finish(qsizetype index)
    {
        jobs.takeAt(index)();
        QCoreApplication::processEvents();
    }

    QList<std::function<void()>> jobs;

protected:
    void start(std::function<void()> job) override { jobs.append(std::move(job)); }
};

struct Company : Household {
    explicit Company(qsizetype spareBytes = 8 * mebibyte) : looks(scratch.folders().frames(), worker, spareBytes)
    {
        stage.setYardView({210, 10, 830, 680});
    }

    /// The blue of the friend's sheet, or 0 if it is not on.
    int worn(const QString& id) const
    {
        const Actor* actor = stage.actor(id);
        return actor != nullptr ? qBlue(actor->frames()->picture(actor->pose().frame, 192).image.pixel(60, 70)) : 0;
    }

    void damage(const QString& file) const
    {
        writeBytes(scratch.folders().importedPets() + '/' + pet + '/' + file, sheetPng().first(2000));
    }

    const Actor& bringOn()
    {
        const QString id = invite(pet);
        worker.finish(0);
        wait(3000);
        return *stage.actor(id);
    }

    void wait(Millis duration, const std::function<void()>& afterTick = {})
    {
        letTimePass(clock, stage, duration, afterTick);
    }

    void report(Activity activity, const QString& project)
    {
        home->runs().report({.agent = Agent::Claude, .session = project, .activity = activity, .project = project});
    }

    QString pet = import(writePet(scratch.path("dot"), wardrobePet()));
    HeldWorker worker;
    LookCache looks;
    Stage stage{clock, 1, shippedLawn(scratch.folders())};
    StageSync sync{*home, stage, looks};
};

} // namespace

class StageSyncTest : public QObject {
    Q_OBJECT

private slots:
    void friendsOfOnePetShareOneDecode()
    {
        Company company;
        const QString first = company.invite(company.pet);
        const QString second = company.invite(company.pet);
        company.run("set", {second, "size=300"});
        QCOMPARE(company.worker.jobs.size(), 1);
        company.worker.finish(0);
        QCOMPARE(company.stage.actor(first)->frames(), company.stage.actor(second)->frames());
        QVERIFY(company.worker.jobs.isEmpty());
    }

    void theLastRequestWinsInAnyOrder_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("meanwhile");
        QTest::newRow("stale first") << 0 << int(Tint::Base);
        QTest::newRow("stale last") << 1 << int(Tint::Winter);
    }

    void theLastRequestWinsInAnyOrder()
    {
        QFETCH(int, first);
        QFETCH(int, meanwhile);
        Company company;
        const QString id = company.invite(company.pet);
        company.worker.finish(0);
        company.run("settings", {"season=summer"});
        company.run("settings", {"season=winter"});
        QCOMPARE(company.worn(id), int(Tint::Base));
        company.worker.finish(first);
        QCOMPARE(company.worn(id), meanwhile);
        company.worker.finish(0);
        QCOMPARE(company.worn(id), int(Tint::Winter));
    }

    void aDamagedSeasonFallsBackAndADamagedBaselineParks()
    {
        Company company;
        const QString id = company.invite(company.pet);
        company.worker.finish(0);
        company.damage("winter.png");
        company.run("settings", {"season=winter"});
        company.worker.finish(0);
        QCOMPARE(company.worn(id), int(Tint::Base));
        QVERIFY(company.run("friends").value[0]["sheet"].toString().endsWith("/spritesheet.png"));

        company.damage("spritesheet.png");
        company.run("set", {id, "size=100"});
        company.worker.finish(0);
        QCOMPARE(company.worn(id), 0);
        QVERIFY(company.run("friends").value[0]["parkedReason"].toString().contains("spritesheet.png"));
    }

    void outfitTemperAndPixelArtChangeLive()
    {
        Company company;
        company.pet =
            company.import(writePet(company.scratch.path("pj"), outfitPet({{"temper", "sleepy"}, {"pixelArt", true}})));
        const Actor& actor = company.bringOn();
        QCOMPARE(actor.temper(), Temper::Sleepy);
        company.run("set", {actor.id(), "temper=playful"});
        QCOMPARE(actor.temper(), Temper::Playful);

        const auto shades = [&actor] {
            const QImage image = actor.frames()->picture(actor.pose().frame, 300).image;
            QSet<QRgb> seen;
            for (int x = 0; x < image.width(); ++x)
                seen << image.pixel(x, image.height() / 8);
            return seen.size();
        };
        QCOMPARE(shades(), 2);
        company.run("set", {actor.id(), "pixelArt=false"});
        company.worker.finish(0);
        QVERIFY(shades() > 2);
        company.run("set", {actor.id(), "pixelArt=auto"});
        QCOMPARE(shades(), 2);

        company.run("set", {actor.id(), "outfit=Pyjamas <b>"});
        company.worker.finish(0);
        QCOMPARE(company.worn(actor.id()), int(Tint::Summer));
        company.damage("pyjamas.png");
        company.run("set", {actor.id(), "size=100"});
        company.worker.finish(0);
        QCOMPARE(company.worn(actor.id()), int(Tint::Base));
        QCOMPARE(company.run("friends").value[0]["outfit"], "Pyjamas <b>");
    }

    void theSeasonTurnsAtMidnight()
    {
        Company company;
        const QString id = company.invite(company.pet);
        company.worker.finish(0);
        company.clock.wall = QDateTime(QDate(2026, 5, 31), QTime(23, 58));
        letTimePass(company.clock, company.stage, 119'000);
        QVERIFY(company.worker.jobs.isEmpty());
        letTimePass(company.clock, company.stage, 1100);
        QCOMPARE(company.worker.jobs.size(), 1);
        company.worker.finish(0);
        QCOMPARE(company.worn(id), int(Tint::Summer));
    }

    void theSeasonTurnsAfterASuspend()
    {
        Company company;
        const QString id = company.invite(company.pet);
        company.worker.finish(0);
        company.clock.wall = company.clock.wall.addMonths(8);
        letTimePass(company.clock, company.stage, 60'100);
        QCOMPARE(company.worker.jobs.size(), 1);
        company.worker.finish(0);
        QCOMPARE(company.worn(id), int(Tint::Winter));
    }

    void aLateFailureOfAnUnwantedSheetChangesNothing()
    {
        Company company;
        const QString id = company.invite(company.pet);
        company.worker.finish(0);
        company.damage("summer.png");
        company.run("settings", {"season=summer"});
        company.run("settings", {"season=winter"});
        company.worker.finish(1);
        company.worker.finish(0);
        QCOMPARE(company.worn(id), int(Tint::Winter));
        QCOMPARE(company.run("friends").value[0]["parked"], false);
    }

    void workOutlastsSilenceAndNightButNotForEver()
    {
        Company company;
        company.run("settings", {"liveliness=tireless", "timeOfDay=night", "weather=rain"});
        const Actor& actor = company.bringOn();
        company.wait(40'000);
        QCOMPARE(actor.doing(), Doing::Dozing);
        company.report(Activity::Working, "shop");
        QCOMPARE(actor.speech(), "Working on shop");
        company.wait(2000);
        QSet<int> rows;
        int ticks = 0;
        company.wait(840'000, [&] {
            // A pointer that passes close by draws no gaze.
            company.stage.pointInYard(actor.feet() + QPointF(std::min(ticks, 50), -40));
            rows.insert(cellOf(actor).row);
            ++ticks;
        });
        QCOMPARE(rows, QSet{7});
        QVERIFY(ticks < 840 * 8);
        QCOMPARE(actor.speech(), "");
        company.wait(60'000);
        QVERIFY(cellOf(actor).row != 7 && company.home->runs().all().isEmpty());
    }

    void workEndsAnyStrollOrWhim()
    {
        Company company;
        company.run("settings", {"liveliness=tireless", "timeOfDay=day", "weather=clear"});
        const Actor& actor = company.bringOn();
        QSet<Doing> interrupted;
        for (int round = 0; round < 60; ++round) {
            company.report(Activity::Idle, "shop");
            company.wait(3000 + Millis{round} * 700);
            interrupted.insert(actor.doing());
            company.report(Activity::Working, "shop");
            company.wait(2500);
            QCOMPARE(cellOf(actor).row, 7);
        }
        QVERIFY(interrupted.contains(Doing::Walking) && interrupted.contains(Doing::Busy));
    }

    void aStatusComesBackAfterOtherThings()
    {
        Company company;
        const Actor& actor = company.bringOn();
        company.report(Activity::Done, "api");
        company.report(Activity::Waiting, "shop");
        company.stage.say(actor.id(), "Hello");
        company.stage.perform(actor.id(), clips::waving);
        QCOMPARE(actor.speech(), "Hello");
        QCOMPARE(cellOf(actor).row, 3);
        company.wait(10'000);
        QCOMPARE(actor.speech(), "shop needs you\u2028api is done");
        QCOMPARE(cellOf(actor).row, 6);

        company.stage.dismissBubble(actor.id());
        company.report(Activity::Waiting, "shop");
        QCOMPARE(actor.speech(), "");
        company.report(Activity::Idle, "shop");
        QCOMPARE(actor.speech(), "api is done");
        QCOMPARE(cellOf(actor).row, 8);
    }

    void aStatusExpiresOutOfSightWithoutFrames()
    {
        Company company;
        company.bringOn();
        company.stage.setYardView({});
        company.report(Activity::Done, "api");
        int ticks = 0;
        company.wait(61'000, [&ticks] { ++ticks; });
        QVERIFY(ticks <= 3);
        QCOMPARE(company.run("friends").value[0]["status"], "idle");
    }

    void aFullLawnTakesTurnsAndAnyoneWantedComesOut()
    {
        Company company;
        company.run("settings", {"timeOfDay=day", "weather=clear"});
        QStringList ids;
        while (ids.size() < YardTurns::room + 3)
            ids << company.invite(company.pet);
        company.worker.finish(0);
        const auto indoors = [&] {
            QStringList found = ids;
            found.removeIf([&company](const QString& id) { return company.stage.actor(id) != nullptr; });
            return found;
        };
        QCOMPARE(indoors(), ids.first(3));

        company.stage.say(ids[0], "Hello");
        QCOMPARE(company.stage.actor(ids[0])->speech(), "Hello");
        company.run("set", {ids[1], "agents=claude"});
        company.report(Activity::Waiting, "shop");
        QCOMPARE(company.stage.actor(ids[1])->speech(), "shop needs you");
        QCOMPARE(indoors().size(), 3);

        QSet<QString> unseen;
        for (const QString& id : indoors())
            unseen << id;
        for (int minutes = 0; minutes < 12 && !unseen.isEmpty(); ++minutes) {
            company.wait(60'000);
            QCoreApplication::processEvents();
            unseen.removeIf([&company](const QString& id) { return company.stage.actor(id) != nullptr; });
            QCOMPARE(company.stage.actors().size(), YardTurns::room);
        }
        QCOMPARE(unseen, QSet<QString>());
        QVERIFY(company.stage.actor(ids[1]));
    }

    void unwornSheetsAreKeptOnlyWithinTheBudget()
    {
        for (const qsizetype budget : {qsizetype{0}, qsizetype{mebibyte}}) {
            Company company(budget);
            company.run("settings", {"chatter=off"});
            const QString id = company.invite(company.pet);
            company.worker.finish(0);
            const std::weak_ptr<const Frames> frames = company.stage.actor(id)->frames();
            company.run("dismiss", {id});
            QCOMPARE(frames.expired(), budget == 0);
        }
    }
};

QTEST_GUILESS_MAIN(StageSyncTest)
#include "StageSyncTest.moc"
