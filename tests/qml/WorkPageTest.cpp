#include "home/Lookup.h"
#include "store/ChatTables.h"
#include "support/Desk.h"
#include "support/Yard.h"

using namespace petyard;
using namespace petyard::testing;

/// The working day through the windows.
class WorkPageTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void remindersAndFocusAreSetOnThePage()
    {
        Yard yard;
        const Actor* clover = yard.bringOn("clover");
        yard.open(Mode::Yard);
        yard.click("Working day");
        yard.type("Reminder", "<b>Tea");
        yard.type("When", "soon");
        yard.click("Add the reminder");
        QVERIFY(yard.control("That did not work"));
        yard.type("When", "2m");
        yard.click("Add the reminder");
        yard.type("Reminder", "Water");
        yard.click("Every");
        yard.click("Add the reminder");
        QVERIFY(yard.control("13:00, then every 1 h"));
        yard.click("Remove Water");
        yard.click("Focus for 25 minutes");
        QTRY_VERIFY(yard.control("Focus until 12:25"));

        yard.click("To the farm");
        yard.wait(121'000);
        QTRY_VERIFY(yard.control("<b>Tea"));
        yard.click("<b>Tea");
        QVERIFY(!yard.control("<b>Tea") && yard.home->agenda().reminders.isEmpty());
        QVERIFY(!clover->duty().note.contains("Tea"));
    }

    void needsYouShowsOverTheFarmAndInTheList()
    {
        Yard yard;
        yard.run("set", {yard.invite("clover"), "place=desktop"});
        yard.open(Mode::Yard);
        yard.home->runs().report({.session = "a", .activity = Activity::Working, .project = "api"});
        yard.clock.advanceTo(yard.clock.running + 180'000);
        yard.home->runs().report(
            {.agent = Agent::Codex, .session = "b", .activity = Activity::Waiting, .project = "shop"});
        yard.click("Working day");
        QVERIFY(yard.control("Codex · 0 s") && yard.control("3 min"));
        yard.click("Go to api");
        QVERIFY(yard.control("That session has not said where it runs."));
        yard.click("To the farm");
        QVERIFY(yard.control("shop needs you"));
        yard.open(Mode::Mini);
        QVERIFY(yard.control("shop needs you"));
        yard.home->runs().report({.agent = Agent::Codex, .session = "b"});
        QVERIFY(!yard.control("shop needs you"));
    }

    void aDraftOutlastsTheAppUnlessHistoryIsOff()
    {
        Yard yard;
        const QString clover = yard.invite("clover");
        const QString pip = yard.invite("pip");
        const auto restart = [&yard] {
            yard.shell.reset();
            yard.shell = std::make_unique<Shell>(*yard.home, shippedLawn(yard.scratch.folders()), 1);
        };
        yard.shell->app().chats().setDraft(clover, "Half a");
        yard.shell->app().chats().setDraft(pip, "Another");
        restart();
        QCOMPARE(yard.shell->app().chats().desk(clover).draft, "Half a");
        yard.run("erase-history", {clover});
        yard.run("settings", {"history=false"});
        yard.shell->app().chats().setDraft(pip, "Private");
        restart();
        QVERIFY(loadDrafts(yard.home->database())->isEmpty());
    }
};

QTEST_MAIN(WorkPageTest)
#include "WorkPageTest.moc"
