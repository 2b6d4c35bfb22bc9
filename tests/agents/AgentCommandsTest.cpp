#include "agents/Bulletin.h"
#include "agents/Listener.h"

#include <QSignalSpy>

#include <csignal>

using namespace petyard;
using namespace petyard::testing;

class AgentCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void anAgentGoesToItsFriendOrElseTheFirst()
    {
        const Listener app;
        QCOMPARE(runPetyard({"status", "working", "--agent", "codex"}).code, 0);
        QCOMPARE(app.status(0) + app.status(1), "workingidle");
        app.run("set", {app.pip, "agents=codex"});
        QCOMPARE(app.status(0) + app.status(1), "idleworking");
        const QJsonDocument friends = runPetyard({"friends", "--json"}).json();
        QCOMPARE(friends[1]["status"], "working");
        QCOMPARE(friends[1]["runs"][0]["agent"], "codex");
        app.run("dismiss", {app.pip});
        QCOMPARE(app.status(0), "working");

        QCOMPARE(runPetyard({"status", "waiting", "Deploy?", "--json"}).json()["status"], "waiting");
        runPetyard({"status", "idle", "--friend", "Clover"});
        QCOMPARE(app.status(), "working");
        runPetyard({"status", "idle", "--all"});
        QCOMPARE(app.status(), "idle");
    }

    void badRequestsChangeNothing()
    {
        const Listener app;
        for (const QString words : {"status", "status busy", "status done --agent vim", "status done --all", "run",
                                    "hooks add claude", "hooks install mcp", "mcp now"})
            QCOMPARE(runPetyard(words.split(' ')).code, 2);
        QCOMPARE(runPetyard({"status", "done", QString(201, 'x')}).code, 1);
        QCOMPARE(runPetyard({"status", "done", "--friend", "nobody"}).code, 1);
        QCOMPARE(app.run("run", {"true"}).code, Reply::Refused);
        QVERIFY(app.home->runs().all().isEmpty());
    }

    void theCallerLearnsThatNobodySawIt()
    {
        const Listener app;
        QCOMPARE(runPetyard({"say", "Hello", "--json"}).json()["shown"], true);
        QCOMPARE(runPetyard({"react", "wave", "--friend", "Pip", "--json"}).json()["shown"], false);
        const Outcome unseen = runPetyard({"say", "Hello", "--friend", "Pip"});
        QCOMPARE(unseen.code, 0);
        QVERIFY(unseen.out.contains("Pip is out of sight"));
    }

    void runsAreBoundedAndKeepTheUrgent()
    {
        const FakeClock clock;
        Runs runs(clock);
        runs.report({.session = "first", .activity = Activity::Waiting, .project = "shop"});
        for (int count = 0; count < 500; ++count) {
            const QString name = QString::number(count);
            runs.report({.session = name, .activity = Activity::Error, .project = name});
        }
        QCOMPARE(runs.all().size(), Runs::mostRuns);
        const Bulletin bulletin = Bulletin::of(runs.all());
        QCOMPARE(bulletin.lines.first(), "shop needs you");
        QCOMPARE(bulletin.lines.last(), "and 61 more");

        const QSignalSpy changes(&runs, &Runs::changed);
        runs.report({.session = "first", .activity = Activity::Waiting, .project = "shop"});
        QCOMPARE(changes.size(), 0);
    }

    void runPassesEverythingThroughWithNoApp()
    {
        const Scratch scratch;
        qputenv("PETYARD_DATA", scratch.path("absent").toUtf8());
        const Outcome outcome =
            feed({"run", "--", "sh", "-c", R"(cat; echo "$@" >&2; exit 42)", "sh", "--help", "--", "-qmljsdebugger=x"},
                 "in");
        QCOMPARE(outcome.code, 42);
        QCOMPARE(outcome.out, "in");
        QCOMPARE(outcome.err, "--help -- -qmljsdebugger=x\n");
        const QString notText = R"sh("$0" run -- printf %s "$(printf '\377')" | od -An -tx1)sh";
        QCOMPARE(runProgram("sh", {"-c", notText, PETYARD_PROGRAM}).out.trimmed(), "ff");
        QCOMPARE(runPetyard({"run", "--", "no-such-program"}).code, 127);
        QCOMPARE(runPetyard({"run", "--", scratch.path("")}).code, 126);
        QVERIFY(!QFileInfo::exists(scratch.path("absent")));
        QVERIFY(runPetyard({"status", "done"}).err.contains("not running"));
    }

    void runShowsHowItGoes_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("code");
        QTest::newRow("done") << 0 << 0;
        QTest::newRow("error") << SIGTERM << 128 + SIGTERM;
        QTest::newRow("idle") << SIGINT << -1;
    }

    void runShowsHowItGoes()
    {
        QFETCH(int, signal);
        QFETCH(int, code);
        const Listener app;
        // A shell that starts the tests in the background has them ignore it.
        std::signal(SIGINT, SIG_DFL);
        Background process(PETYARD_PROGRAM, {"run", "--friend", "Pip", "--", "sed", "s/SECRET//"});
        QTRY_COMPARE(app.status(1), "working");
        signal == 0 ? process.closeWriteChannel() : void(::kill(static_cast<pid_t>(process.processId()), signal));
        QCOMPARE(outcomeOf(process).code, code);
        QTRY_COMPARE(app.status(1), QTest::currentDataTag());
        QVERIFY(!app.heard.contains("SECRET"));
    }

    void theOfficialMcpClientDrivesEveryTool()
    {
        const Listener app;
        app.run("set", {app.pip, "agents=mcp"});
        QVERIFY2(QFileInfo::exists(PETYARD_MCP_CLIENT "/node_modules"), "tests/run.sh installs the client");
        const Outcome outcome = runProgram("node", {PETYARD_MCP_CLIENT "/drive.js", PETYARD_PROGRAM});
        QVERIFY2(outcome.code == 0, qPrintable(outcome.err));
        QCOMPARE(app.status(1), "waiting");
        QCOMPARE(app.directions, QStringList({app.pip + " --Hello ☀", app.clover + " jumping"}));
    }

    void mcpAnswersFaultsAndGoesOn()
    {
        const Scratch scratch;
        const QByteArrayList lines{
            R"({"jsonrpc":"2.0","id":"a","method":"server/discover"})",
            "nonsense",
            QByteArray(3'000'000, 'x'),
            "",
            R"({"jsonrpc":"2.0","method":"notifications/initialized"})",
            R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2024-11-05"}})",
            R"({"jsonrpc":"2.0","id":2,"method":"initialize","params":{"protocolVersion":"1999-01-01"}})",
            R"({"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"say","arguments":{"text":"Hi"}}})",
            R"([{"jsonrpc":"2.0","id":4,"method":"ping"}])"};
        const Outcome outcome = feed({"mcp"}, lines.join('\n'));
        QCOMPARE(outcome.code, 0);
        const QJsonDocument answers =
            QJsonDocument::fromJson('[' + outcome.out.trimmed().toUtf8().replace('\n', ',') + ']');
        QCOMPARE(answers.array().size(), 7);
        QCOMPARE(answers[0]["id"], "a");
        QCOMPARE(answers[0]["error"]["code"], -32601);
        QCOMPARE(answers[1]["error"]["code"], -32700);
        QCOMPARE(answers[2]["error"]["code"], -32600);
        QCOMPARE(answers[3]["result"]["protocolVersion"], "2024-11-05");
        QCOMPARE(answers[4]["result"]["protocolVersion"], "2025-11-25");
        QCOMPARE(answers[5]["result"]["content"][0]["text"], "Petyard is not running.");
        QCOMPARE(answers[6][0]["id"], 4);
    }
};

QTEST_GUILESS_MAIN(AgentCommandsTest)
#include "AgentCommandsTest.moc"
