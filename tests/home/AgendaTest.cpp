#include "chat/ReminderWish.h"
#include "core/Durations.h"
#include "stage/StageSync.h"
#include "support/Yard.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

/// Clover on a desktop, and the day's keeper.
struct Day : Household {
    Day()
    {
        run("settings", {"chatter=off"});
        run("set", {id, "place=desktop"});
        start();
    }

    void start()
    {
        stage.emplace(clock, 1, shippedLawn(scratch.folders()));
        stage->setScreens({{{{0, 0, 1920, 1080}, {0, 0, 1920, 1080}}}, {}});
        sync.emplace(*home, *stage, looks);
        QTRY_VERIFY_WITH_TIMEOUT(stage->actor(id) != nullptr, 20'000);
        wait(2000);
    }

    void restartAfter(Millis pause)
    {
        sync.reset();
        stage.reset();
        clock.advanceTo(clock.running + pause);
        reopen();
        start();
    }

    /// Gives the number of wake-ups.
    int wait(Millis duration)
    {
        int ticks = 0;
        QCoreApplication::sendPostedEvents();
        letTimePass(clock, *stage, duration, [&ticks] {
            ++ticks;
            QCoreApplication::sendPostedEvents();
        });
        return ticks;
    }

    const Actor& clover() const { return *stage->actor(id); }
    qsizetype reminders() const { return run("remind", {"list"}).value.toArray().size(); }

    QString id = invite("clover");
    Worker decoder;
    LookCache looks{scratch.folders().frames(), decoder};
    std::optional<Stage> stage;
    std::optional<StageSync> sync;
};

} // namespace

/// Reminders, the focus timer, and the settings that keep friends out of the way.
class AgendaTest : public QObject {
    Q_OBJECT

private slots:
    void timesAreReadAsPeopleTypeThem()
    {
        for (const char* typed : {"90m", "1h30m", "1.5h", "1,5 hours", " 1 H 30 min ", "5400s", "９０ｍ"})
            QCOMPARE(*parseDuration(typed), 90 * oneMinute);
        for (const char* typed : {"", "20", "-5m", "0s", "1 month", "5ms", "1h30", "1,000s", "9999999999999999999999h"})
            QVERIFY2(!parseDuration(typed), typed);
        const QDateTime noon(QDate(2026, 4, 25), QTime(12, 0));
        for (const char* typed : {"17:30", "17.30", "5:30pm", "5:30 P.M.", "１７：３０"})
            QCOMPARE(*parseNextTime(typed, noon), noon.addSecs(19'800));
        QCOMPARE(*parseNextTime("12:00", noon), noon.addDays(1));
        QCOMPARE(*parseNextTime("12am", noon), noon.addSecs(43'200));
        for (const char* typed : {"5", "24:00", "17:61", "13pm", "noonish"})
            QVERIFY2(!parseNextTime(typed, noon), typed);
    }

    void aWishIsUnderstood_data()
    {
        QTest::addColumn<QString>("wish");
        const auto add = [](const char* message, const char* wish) { QTest::newRow(message) << wish; };
        add("Remind me in 20 minutes to stretch.", "in 1200s: stretch");
        add("could you remind me to put the cake in a box in half an hour, please?", "in 1800s: put the cake in a box");
        add("In 1h 30m, remind me about the Oven!", "in 5400s: the Oven");
        add("remind me in an hour and a half to go", "in 5400s: go");
        add("remind me every hour to drink water", "every 3600s: drink water");
        add("remind me at 5 to call Mum", "at 17:00: call Mum");
        add("remind me at 9:15am to go", "at 9:15: go");
        add("remind me tomorrow at 15:00 to go", "when?");
        add("remind me to buy milk", "when?");
        add("20分钟后提醒我喝水", "in 1200s: 喝水");
        add("请在下午三点半提醒我开会", "at 15:30: 开会");
        add("每两小时提醒我站起来", "every 7200s: 站起来");
        add("２０分後にお茶をリマインドして", "in 1200s: お茶");
        add("17時半に会議って教えて", "at 17:30: 会議");
        add("20분 후에 스트레칭 알려줘", "in 1200s: 스트레칭");
        add("1시간마다 물 마시기 알려줘", "every 3600s: 물 마시기");
        for (const char* other : {"You remind me of my cat", "remind me who you are", "I will be back in 20 minutes",
                                  "名前を教えて", "이름 알려줘"})
            add(other, "none");
    }

    void aWishIsUnderstood()
    {
        const std::optional<ReminderWish> wish = reminderWishIn(QTest::currentDataTag(), 12);
        if (!wish || !wish->saysWhen()) {
            QTEST(QString(wish ? "when?" : "none"), "wish");
            return;
        }
        const QString when =
            wish->in ? "in " + *wish->in : (wish->at ? "at " + *wish->at : "every " + wish->every.value_or(""));
        QTEST(when + ": " + wish->text, "wish");
    }

    void aChatSetsAReminderWithOrWithoutAModel()
    {
        const Household house;
        const QString id = house.invite("clover");
        QCOMPARE(house.run("chat", {id, "Remind me in 20 minutes to stretch"}).value["text"],
                 "I will remind you at 12:20: stretch");
        house.run("provider", {"add", "Absent"}, {{"type", "claude"}});
        house.run("set", {id, "provider=Absent"});
        QCOMPARE(house.run("chat", {id, "remind me at 13:00 to eat"}).value["text"], "I will remind you at 13:00: eat");
        QCOMPARE(house.home->agenda().reminders.value(0).due, house.home->epochNow() + 20 * oneMinute);
        QCOMPARE(house.home->agenda().reminders.size(), 2);
    }

    void remindersAreListedRemovedAndRefused()
    {
        const Household house;
        const QJsonValue added = house.run("remind", {"add", "<b>Tea", "time"}, {{"every", "90m"}}).value;
        QCOMPARE(added["text"].toString() + added["every"].toString(), "<b>Tea time1h30m");
        QCOMPARE(QDateTime::fromString(added["due"].toString(), Qt::ISODate), house.clock.wall.addSecs(5400));
        QCOMPARE(house.run("remind", {"add", "x"}).code, Reply::WrongUsage);
        QCOMPARE(house.run("remind", {"add", "x"}, {{"in", "1m"}, {"at", "13:00"}}).code, Reply::WrongUsage);
        QCOMPARE(house.run("remind", {"add", "x"}, {{"in", "soon"}}).code, Reply::Refused);
        QCOMPARE(house.run("remind", {"add", QString(201, 'x')}, {{"in", "1m"}}).code, Reply::Refused);
        QCOMPARE(house.run("remind", {"remove", "7"}).code, Reply::Refused);
        QCOMPARE(house.run("remind", {"list"}).value, QJsonValue(QJsonArray{added}));
        QCOMPARE(house.run("remind", {"remove", added["id"].toString()}).value, added);
        QVERIFY(house.home->agenda().reminders.isEmpty());
    }

    void aReminderIsBroughtOnTimeAndStays()
    {
        Day day;
        day.run("remind", {"add", "Tea"}, {{"in", "90s"}});
        day.wait(89'000);
        QCOMPARE(day.clover().speech(), "");
        day.wait(1200);
        QCOMPARE(day.clover().speech(), "Tea");
        QCOMPARE(day.reminders(), 0);
        day.wait(10 * oneMinute);
        QCOMPARE(day.clover().speech(), "Tea");
        day.sync->day().acknowledge();
        QCOMPARE(day.clover().speech(), "");
    }

    void whatWasMissedIsShownOnce()
    {
        Day day;
        day.run("remind", {"add", "Water"}, {{"every", "1h"}});
        day.run("remind", {"add", "Call"}, {{"at", "12:30"}});
        day.restartAfter(5 * oneHour + 10 * oneMinute);
        QCOMPARE(day.sync->day().brought(), (QStringList{"Call (due at 12:30)", "Water"}));
        day.restartAfter(0);
        QVERIFY(day.sync->day().brought().isEmpty());
        // In suspend, only the wall clock goes on.
        day.clock.wall = day.clock.wall.addSecs(7200);
        day.wait(oneMinute);
        QCOMPARE(day.sync->day().brought(), QStringList{"Water"});
        QVERIFY(timeForReading(day.home->agenda().reminders.first().due, day.clock.wall) == "20:00");
    }

    void waitingCostsNoWakeUpAndHidingEnds()
    {
        Day day;
        QCOMPARE(day.run("hide", {}, {{"for", "1h"}}).error, "");
        day.wait(oneMinute);
        const int usual = day.wait(10 * oneMinute);
        day.run("remind", {"add", "Tea"}, {{"in", "20m"}});
        day.run("focus", {"start", "120"});
        QCOMPARE(day.wait(10 * oneMinute), usual);
        day.wait(38 * oneMinute);
        QVERIFY(day.stage->manners().hidden && day.reminders() == 1);
        day.wait(oneMinute + 500);
        QVERIFY(!day.stage->manners().hidden);
        QCOMPARE(day.clover().speech(), "Tea (due at 12:31)");
        day.run("hide", {}, {{"for", "1m"}});
        day.run("hide");
        day.wait(5 * oneMinute);
        QVERIFY(day.stage->manners().hidden);
    }

    void aFriendWorksBesideYouAndCallsTheBreak()
    {
        Day day;
        QCOMPARE(day.run("focus").value, QJsonValue(QJsonObject{{"state", "off"}, {"endsAt", QJsonValue()}}));
        QCOMPARE(day.run("focus", {"start", "0"}).code, Reply::Refused);
        QCOMPARE(day.run("focus", {"start"}).value["state"], "focus");
        day.restartAfter(10 * oneMinute);
        day.wait(14 * oneMinute);
        QCOMPARE(day.clover().clip(), "sit");
        QCOMPARE(day.stage->toys().pictures().value(0).name, "toy-desk");
        day.wait(oneMinute + 20'000);
        QCOMPARE(day.run("focus").value["state"], "break");
        QCOMPARE(day.clover().speech(), "Well done! Time for a break.");
        QVERIFY(day.stage->toys().pictures().isEmpty());
        day.wait(6 * oneMinute);
        QCOMPARE(day.run("focus").value["state"], "off");
        QCOMPARE(day.clover().duty(), Duty());
    }

    void quietLeavesOnlyWhatNeedsYou()
    {
        Day day;
        day.run("settings", {"quiet=true", "sound=50", "chatter=often", "liveliness=tireless"});
        day.wait(5000);
        const QPointF feet = day.clover().feet();
        day.wait(5 * oneMinute);
        QCOMPARE(day.clover().feet(), feet);
        QVERIFY(day.home->settings().audibleSound() == 0 && day.home->settings().chatter() == "off");
        day.home->runs().report({.session = "a", .activity = Activity::Done, .project = "api"});
        QCOMPARE(day.clover().speech(), "");
        day.home->runs().report({.session = "b", .activity = Activity::Waiting, .project = "shop"});
        QCOMPARE(day.clover().speech(), "shop needs you");
    }

    void aFriendCanAppearOnlyWhileItsAgentIsBusy()
    {
        Day day;
        QCOMPARE(day.run("set", {day.id, "appears=busy"}).value["appears"], "busy");
        day.restartAfter(0);
        QVERIFY(!day.stage->isInSight(day.clover()));
        day.home->runs().report({.activity = Activity::Done});
        day.wait(5000);
        QVERIFY(day.stage->isInSight(day.clover()));
        QCOMPARE(day.clover().clip(), "review");
        day.wait(oneMinute);
        QVERIFY(!day.stage->isInSight(day.clover()));
    }
};

QTEST_GUILESS_MAIN(AgendaTest)
#include "AgendaTest.moc"
