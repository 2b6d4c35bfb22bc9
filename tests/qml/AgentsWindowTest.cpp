#include "agents/HookFile.h"
#include "support/Desk.h"
#include "support/Yard.h"

#include <QCursor>

using namespace petyard;
using namespace petyard::testing;

class AgentsWindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void init() { qunsetenv("CLAUDE_CONFIG_DIR"); }

    void eachStatusShowsItsRow_data()
    {
        QTest::addColumn<Mode>("mode");
        for (const QString& mode : namesOf<Mode>())
            QTest::newRow(qPrintable(mode)) << fromName<Mode>(mode).value_or(Mode::Yard);
    }

    void eachStatusShowsItsRow()
    {
        QFETCH(Mode, mode);
        Yard yard;
        QCursor::setPos(0, 0);
        yard.run("settings", {"wander=false", "weather=clear"});
        const Actor* actor = yard.bringOn(yard.import(writePet(yard.scratch.path("dot"))));
        const auto report = [&yard](const QString& status) {
            Reply answer;
            yard.shell->app().start({"status", {status}, {{"project", "<b>shop</b>"}}},
                                    [&answer](const Reply& reply) { answer = reply; });
            return answer.value["shown"].toBool();
        };
        const auto rowSeen = [&] {
            if (mode == Mode::Desktop)
                return onScreen(QRect(actor->feet().toPoint() - QPoint(100, 150), QSize(200, 200))).cell.row;
            return lookFor(yard.window()->grabWindow(), Tint::Base, QRect(0, 0, 740, 720)).cell.row;
        };

        QVERIFY(!report("waiting"));
        yard.open(mode);
        if (mode == Mode::Desktop)
            yard.run("set", {actor->id(), "place=desktop"});
        yard.wait(3000);
        QTRY_COMPARE(rowSeen(), 6);
        QVERIFY(mode == Mode::Desktop || yard.control("<b>shop</b> needs you"));
        QVERIFY(mode != Mode::Yard || yard.control("Needs you"));
        for (const auto& [status, row] : {std::pair("working", 7), {"done", 8}, {"error", 5}, {"idle", 0}}) {
            QVERIFY(report(status));
            QTRY_COMPARE(rowSeen(), row);
        }
    }

    void settingsInstallsAfterAPreviewAndRemoves()
    {
        Yard yard;
        yard.bringOn("clover");
        yard.open(Mode::Yard);
        yard.click("Settings");
        yard.click("Set up Codex");
        QVERIFY(yard.control("Type /hooks in Codex and trust the new hooks: it skips them until you do."));
        yard.click("Install hooks…");
        // The keyboard is on Cancel.
        QTest::keyClick(yard.window(), Qt::Key_Space);
        QCOMPARE(checkHooks(Agent::Codex).state, HookState::NotInstalled);
        QTest::keyClick(yard.window(), Qt::Key_Space);
        yard.click("Install");
        QCOMPARE(checkHooks(Agent::Codex).state, HookState::Installed);
        QVERIFY(yard.control("Hooks installed · Clover"));
        yard.click("Remove hooks…");
        yard.click("Remove");
        QCOMPARE(checkHooks(Agent::Codex).state, HookState::NotInstalled);

        writeBytes(checkHooks(Agent::Claude).path, "{");
        yard.click("Set up Claude Code");
        QVERIFY(yard.control("Settings unreadable · Clover") && !yard.control("Install hooks…"));
    }

    void settingsCanBeLeftWithACardOpen()
    {
        Yard yard;
        yard.bringOn("clover");
        yard.open(Mode::Yard);
        for (const char* agent : {"MCP client", "Codex"}) {
            yard.click("Settings");
            yard.click(QString("Set up ") + agent);
            QVERIFY(yard.control("Send a test event"));
            yard.click("Friends");
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QVERIFY(!yard.control("Send a test event"));
        }
    }

    void settingsAssignsAnAgentAndTestsIt()
    {
        Yard yard;
        const Actor* clover = yard.bringOn("clover");
        const Actor* pip = yard.bringOn("pip");
        yard.run("set", {pip->id(), "agents=claude"});
        yard.open(Mode::Yard);
        yard.click("Settings");
        yard.click("Set up MCP client");
        yard.click("Give MCP client to Pip");
        QCOMPARE(yard.home->findFriend(pip->id())->agents, QList({Agent::Claude, Agent::Mcp}));
        yard.click("Send a test event");
        QCOMPARE(pip->speech(), "MCP client: this is a test");
        yard.click("Give MCP client to First friend");
        QCOMPARE(yard.home->findFriend(pip->id())->agents, QList{Agent::Claude});
        QCOMPARE(pip->speech(), "");
        QCOMPARE(clover->speech(), "MCP client: this is a test");
    }
};

QTEST_MAIN(AgentsWindowTest)
#include "AgentsWindowTest.moc"
