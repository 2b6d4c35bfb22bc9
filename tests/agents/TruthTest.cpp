#include "agents/HookFile.h"
#include "agents/Listener.h"
#include "home/Lookup.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

/// "PreToolUse tool_name=Bash command=ls", with `command` in the tool's input.
QJsonObject eventFrom(const QString& words)
{
    QJsonObject event{{"hook_event_name", words.section(' ', 0, 0)}, {"session_id", "s1"}, {"cwd", "/work/shop"}};
    for (const QString& pair : words.split(' ').mid(1)) {
        const QString key = pair.section('=', 0, 0);
        const QString value = pair.section('=', 1).replace('_', key == "prompt_response" ? ' ' : '_');
        if (key == "command")
            event["tool_input"] = QJsonObject{{key, value}};
        else
            event[key] = value == "true" ? QJsonValue(true) : QJsonValue(value);
    }
    return event;
}

struct Watched : Listener {
    /// As a hook reads it and the socket takes it, without a process for each.
    void send(const QString& words, Agent agent = Agent::Claude) const
    {
        if (const std::optional<HookEvent> event = HookEvent::read(agent, eventFrom(words)))
            QCOMPARE(run("hook", {nameOf(agent), QJsonDocument(event->toJson()).toJson()}).error, "");
    }

    void pass(Millis duration)
    {
        clock.advanceTo(clock.running + duration);
        home->runs().age();
    }

    QString bubble() const { return Bulletin::of(home->runs().all()).lines.join(", "); }
};

void appendLine(const QString& path, const QByteArray& line)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append) && file.write(line) == line.size());
}

} // namespace

/// That the status follows from a session's main agent, subagents and open requests.
class TruthTest : public QObject {
    Q_OBJECT

private slots:
    void aSessionShowsWhatIsTrue_data()
    {
        QTest::addColumn<QStringList>("steps");
        // The tag begins with the agent. Each step is an event, and the status after it.
        const auto add = [](const char* tag, const QStringList& steps) { QTest::newRow(tag) << steps; };
        add("claude: another agent's events leave a request open",
            {"PermissionRequest tool_name=Bash > waiting", "SubagentStart agent_id=a > waiting",
             "PreToolUse agent_id=a tool_name=Bash > waiting", "PostToolUse agent_id=a tool_name=Bash > waiting",
             "SubagentStop agent_id=a > waiting", "PostToolUse tool_name=Bash > working"});
        add("claude: a subagent's request outlasts the main agent's turn",
            {"SubagentStart agent_id=a > working", "PermissionRequest agent_id=a tool_name=Bash > waiting",
             "PostToolUse tool_name=Bash > waiting", "Stop > waiting", "UserPromptSubmit > waiting",
             "PostToolUse agent_id=a tool_name=Bash > working"});
        add("claude: one of two requests is answered",
            {"PreToolUse tool_name=Bash tool_use_id=1 command=a > working",
             "PreToolUse tool_name=Bash tool_use_id=2 command=b > working",
             "PermissionRequest tool_name=Bash command=a > waiting",
             "PermissionRequest tool_name=Bash command=b > waiting",
             "Notification notification_type=permission_prompt > waiting",
             "PostToolUse tool_name=Bash tool_use_id=2 command=b > waiting",
             "PostToolUse tool_name=Bash tool_use_id=1 command=edited > working"});
        add("claude: two requests that say little", {"PermissionRequest > waiting", "PermissionRequest > waiting",
                                                     "PostToolUse > waiting", "PostToolUse > working"});
        add("claude: a tool that needed no permission finishes",
            {"PreToolUse tool_name=Bash tool_use_id=1 command=rm > working",
             "PreToolUse tool_name=Bash tool_use_id=2 command=ls > working",
             "PermissionRequest tool_name=Bash command=rm > waiting",
             "PostToolUse tool_name=Bash tool_use_id=2 command=ls > waiting"});
        add("claude: a question while a subagent works",
            {"SubagentStart agent_id=a > working", "PreToolUse tool_name=AskUserQuestion tool_use_id=1 > waiting",
             "PermissionRequest tool_name=AskUserQuestion > waiting",
             "PostToolUse agent_id=a tool_name=Read tool_use_id=2 > waiting",
             "PostToolUse tool_name=AskUserQuestion tool_use_id=1 > working"});
        add("claude: the last subagent ends the work",
            {"UserPromptSubmit > working", "SubagentStart agent_id=a > working", "SubagentStart agent_id=b > working",
             "Stop > working", "Notification notification_type=idle_prompt > working",
             "SubagentStop agent_id=a > working", "SubagentStop agent_id=never-began > working",
             "SubagentStop agent_id=b > done"});
        add("claude: hooks of the first release, which hear of no subagent's end",
            {"PreToolUse agent_id=a > working", "Stop > done"});
        add("claude: an interrupted tool",
            {"SubagentStart agent_id=a > working", "PermissionRequest > waiting",
             "PostToolUseFailure is_interrupt=true > idle", "PostToolUse > idle", "UserPromptSubmit > working"});
        add("claude: an idle prompt",
            {"UserPromptSubmit > working", "Notification notification_type=idle_prompt > idle", "Stop > done",
             "Notification notification_type=idle_prompt > done"});
        add("claude: closed in mid-turn", {"PermissionRequest > waiting", "SessionEnd > idle"});
        add("codex: a question and an interrupt",
            {"PreToolUse tool_name=request_user_input > waiting", "PostToolUse tool_name=request_user_input > working",
             "Interrupt agent_id=a > working", "Interrupt > idle"});
        add("gemini: an API failure", {"BeforeAgent > working", "AfterAgent prompt_response=[no_response_text] > error",
                                       "BeforeAgent > working", "AfterAgent prompt_response=Hi > done"});
        add("copilot: a subagent's own session",
            {"PreToolUse tool_name=Agent > working",
             "PreToolUse session_id=a agent_id=a parent_agent_id=s1 tool_name=Bash > working",
             "Notification notification_type=permission_prompt > waiting",
             "PostToolUse session_id=a agent_id=a parent_agent_id=s1 tool_name=Bash > working",
             "Stop session_id=a agent_id=a parent_agent_id=s1 > working", "Stop > done"});
    }

    void aSessionShowsWhatIsTrue()
    {
        QFETCH(QStringList, steps);
        const Watched app;
        for (const QString& step : steps) {
            const QString event = step.section(" > ", 0, 0);
            app.send(event, fromName<Agent>(QString(QTest::currentDataTag()).section(':', 0, 0)).value_or(Agent::Mcp));
            QCOMPARE(event + " > " + app.status(), step);
        }
    }

    void anOutcomeHasItsTimeAfterTheSessionEnds()
    {
        Watched app;
        app.send("Stop");
        app.pass(30'000);
        app.send("SessionEnd");
        app.pass(29'000);
        QCOMPARE(app.status(), "done");
        app.pass(1000);
        QCOMPARE(app.status(), "idle");
        app.send("StopFailure");
        app.send("SessionEnd");
        QCOMPARE(app.status(), "error");
    }

    void aSessionKeepsItsProjectAndTwoThereShowAsTwo()
    {
        Watched app;
        app.send("Stop");
        app.pass(120'000);
        app.send("PermissionRequest cwd=/work/shop/src");
        app.send("PermissionRequest session_id=s2");
        QCOMPARE(app.bubble(), "shop needs you, shop (2) needs you");
        app.send("SessionEnd");
        QCOMPARE(app.bubble(), "shop (2) needs you");
    }

    void aSessionEndsWithItsProcessAndNotWithAWrapper()
    {
        const Watched app;
        writeBytes(app.scratch.path("event"), QJsonDocument(eventFrom("UserPromptSubmit")).toJson());
        writeBytes(app.scratch.path("wrapper"), "\"$1\" hook claude < \"$2\"; true");
        const QString script = "sleep 1.1; sh \"$0\" \"$1\" \"$2\"; echo sent; read -r never";
        Background agent("sh", {"-c", script, app.scratch.path("wrapper"), PETYARD_PROGRAM, app.scratch.path("event")});
        QTRY_VERIFY_WITH_TIMEOUT(agent.canReadLine(), 20'000);
        QTest::qWait(500);
        QCOMPARE(app.status(), "working");
        agent.kill();
        QTRY_COMPARE(app.status(), "idle");
    }

    void claudeCodesOwnRecordTellsOfAnswersAndInterrupts()
    {
        const Watched app;
        qunsetenv("CLAUDE_CONFIG_DIR");
        const QString record =
            app.scratch.path(QString(".claude/sessions/%1.json").arg(Origin::here().ancestry.first().pid));
        int time = 0;
        const auto note = [&](const char* status) {
            writeBytes(record,
                       QJsonDocument({{"sessionId", "s1"}, {"status", status}, {"statusUpdatedAt", ++time}}).toJson());
        };
        note("waiting");
        app.send("PermissionRequest tool_name=Bash");
        note("busy");
        QTRY_COMPARE(app.status(), "working");
        note("something new");
        app.send("PreToolUse");
        QCOMPARE(app.status(), "working");
        note("idle");
        QTRY_COMPARE(app.status(), "idle");
    }

    void aTranscriptTellsWhatNoHookDoes_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("status");
        QTest::newRow("gemini") << QByteArray("{\"type\":\"info\",\"content\":\"Request cancelled.\"}\n") << "idle";
        QTest::newRow("codex") << QByteArray("{\"payload\":{\"type\":\"task_complete\",\"error\":{}}}\n") << "error";
        QTest::newRow("copilot") << QByteArray("{\"type\":\"abort\"}\n") << "idle";
    }

    void aTranscriptTellsWhatNoHookDoes()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, status);
        const Agent agent = fromName<Agent>(QTest::currentDataTag()).value_or(Agent::Mcp);
        const Watched app;
        const QString path = app.scratch.path(".copilot/session-state/s1/events.jsonl");
        // An earlier turn's.
        writeBytes(path, line);
        if (agent == Agent::Copilot)
            QVERIFY(QFile::remove(path));
        app.send((agent == Agent::Gemini ? "BeforeAgent transcript_path=" : "UserPromptSubmit transcript_path=") + path,
                 agent);
        appendLine(path, "{\"type\":\"user\",\"content\":\"Request cancelled.\"}\nnot JSON\n" + line.first(9));
        QTest::qWait(200);
        QCOMPARE(app.status(), "working");
        appendLine(path, line.mid(9));
        QTRY_COMPARE(app.status(), status);
    }

    void aProjectsFriendGoesBeforeTheAgents()
    {
        Watched app;
        app.runningApp = &app;
        app.run("set", {app.clover, "agents=claude", "projects=/work"});
        QCOMPARE(app.run("set", {app.pip, "projects=/work/shop/, api"}).value["projects"],
                 QJsonValue(QJsonArray{"/work/shop", "api"}));
        QCOMPARE(app.run("set", {app.pip, "projects=../shop"}).code, Reply::Refused);
        app.send("PermissionRequest cwd=/work/shop/src");
        app.send("Stop session_id=s2 cwd=/work/shopping");
        QCOMPARE(app.status(0) + ' ' + app.status(1), "done waiting");
        app.send("SessionEnd");
        QCOMPARE(app.run("status", {"error"}, {{"project", "api"}}).value["name"], "Pip");
        app.run("status", {"idle"});
        QCOMPARE(app.status(1), "idle");
    }

    void installedCommandsNameTheDataFolderAndMcpMakesNone()
    {
        const Listener app;
        QVERIFY(planHookInstallation(Agent::Codex, PETYARD_PROGRAM)->write());
        const QJsonDocument settings = QJsonDocument::fromJson(readBytes(checkHooks(Agent::Codex).path));
        QVERIFY(settings["hooks"]["SessionEnd"].isArray());
        const QString data = app.scratch.folders().data;
        qputenv("PETYARD_DATA", app.scratch.path("other").toUtf8());
        app.home->runs().report({.agent = Agent::Codex, .session = "s1", .activity = Activity::Working});
        feed({"-c", settings["hooks"]["Interrupt"][0]["hooks"][0]["command"].toString()},
             QJsonDocument(eventFrom("Interrupt")).toJson(), "sh");
        QTRY_COMPARE(app.status(), "idle");
        QCOMPARE(checkHooks(Agent::Codex, PETYARD_PROGRAM).state, HookState::Stale);

        const QByteArray listing =
            "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":{\"name\":\"list_pets\"}}\n";
        QVERIFY(feed({"mcp"}, listing).out.contains("Petyard has no data in"));
        QVERIFY(!QFileInfo::exists(app.scratch.path("other")));
        QVERIFY(feed({"--data", data, "mcp"}, listing).out.contains("Clover"));
    }

    void geminisSettingsKeepTheirCommentsInItsOwnHome()
    {
        const Scratch scratch;
        qputenv("GEMINI_CLI_HOME", scratch.path("elsewhere").toUtf8());
        const QString path = scratch.path("elsewhere/.gemini/settings.json");
        const QByteArray original = "// mine\n{\n  /* dark */ \"theme\": \"a//b\", // why\n  \"z\": [1, 2]\n}\n";
        writeBytes(path, original);
        QCOMPARE(runPetyard({"hooks", "install", "gemini"}).err, "");
        QVERIFY(readBytes(path).startsWith(original.chopped(3)) && readBytes(path).contains("AfterAgent"));
        QCOMPARE(runPetyard({"hooks", "remove", "gemini"}).err, "");
        QCOMPARE(readBytes(path), original);
    }

    void openCodesPluginIsAFileOfItsOwn()
    {
        const Scratch scratch;
        const QString path = runPetyard({"hooks", "install", "opencode", "--json"}).json()["path"].toString();
        QVERIFY(path.startsWith(scratch.path({})) && readBytes(path).contains(PETYARD_PROGRAM "\",\"--data\""));
        QCOMPARE(checkHooks(Agent::OpenCode, PETYARD_PROGRAM).state, HookState::Installed);
        QCOMPARE(checkHooks(Agent::OpenCode, "/moved/petyard").state, HookState::Stale);
        QCOMPARE(runPetyard({"hooks", "remove", "opencode"}).code, 0);
        QVERIFY(!QFileInfo::exists(path));
        writeBytes(path, "// Mine");
        QCOMPARE(runPetyard({"hooks", "install", "opencode"}).code, 1);
        QCOMPARE(readBytes(path), "// Mine");
    }
};

QTEST_GUILESS_MAIN(TruthTest)
#include "TruthTest.moc"
