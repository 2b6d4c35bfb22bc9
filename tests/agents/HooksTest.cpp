#include "agents/HookFile.h"
#include "agents/Listener.h"

#include <QDir>

using namespace petyard;
using namespace petyard::testing;

namespace {

QByteArray eventOf(const QString& name, QJsonObject details = {})
{
    const QJsonObject usual{{"hook_event_name", name}, {"session_id", "s1"}, {"cwd", "/work/shop/"}};
    for (const QString& key : usual.keys())
        details[key] = details.contains(key) ? details.value(key) : usual[key];
    for (const char* key : {"prompt", "message", "tool_input", "tool_response", "transcript_path"})
        details[key] = "SECRET";
    return QJsonDocument(details).toJson();
}

bool isQuiet(const Outcome& outcome, const QString& agent = "claude")
{
    const QString wanted = agent == "gemini" || agent == "cursor" ? "{}\n" : "";
    return outcome.code == 0 && outcome.out == wanted && outcome.err.isEmpty();
}

/// A hook gives up within half a second, which a busy machine can take from it. So it is run until it gets through,
/// and has to be quiet each time.
bool getsThrough(const Listener& app, const std::function<Outcome()>& runHook, const QString& agent = "claude")
{
    const qsizetype heardBefore = app.heard.size();
    for (int tries = 0; tries < 30; ++tries) {
        if (!isQuiet(runHook(), agent))
            return false;
        if (QTest::qWaitFor([&] { return app.heard.size() > heardBefore; }, 1000))
            return true;
    }
    return false;
}

QByteArray busySettings()
{
    return readBytes(QFINDTESTDATA("busy-settings.json"));
}

} // namespace

class HooksTest : public QObject {
    Q_OBJECT

private slots:
    void init() { qunsetenv("CLAUDE_CONFIG_DIR"); }

    void eachEventGivesItsStatus_data()
    {
        QTest::addColumn<QString>("status");
        // The agent, the event, and perhaps a key and its value.
        const auto rows = [](const char* status, const QByteArrayList& tags) {
            for (const QByteArray& tag : tags)
                QTest::newRow(tag.constData()) << status;
        };
        rows("working",
             {"claude UserPromptSubmit", "claude PreToolUse tool_name Bash", "claude PostToolUse",
              "claude PostToolUse tool_name AskUserQuestion", "claude PostToolUseFailure", "codex UserPromptSubmit",
              "codex PreToolUse", "codex PostToolUse", "gemini BeforeAgent", "gemini BeforeTool", "gemini AfterTool",
              "cursor postToolUse", "cursor afterFileEdit", "cursor afterShellExecution"});
        rows("waiting",
             {"claude PermissionRequest", "claude PreToolUse tool_name AskUserQuestion",
              "claude PreToolUse tool_name ExitPlanMode", "claude Notification notification_type permission_prompt",
              "claude Notification notification_type elicitation_dialog", "codex PermissionRequest",
              "gemini Notification notification_type ToolPermission"});
        rows("unchanged", {"claude Notification notification_type auth_success", "claude SubagentStart",
                           "claude SubagentStop", "claude SomethingNew", "gemini Stop"});
        rows("done", {"claude Stop", "codex Stop", "gemini AfterAgent", "cursor stop status completed"});
        rows("error", {"claude StopFailure", "cursor stop status error"});
        rows("idle", {"claude Notification notification_type idle_prompt", "codex Interrupt", "claude SessionEnd",
                      "codex SessionEnd", "gemini SessionEnd", "cursor stop status aborted"});
    }

    void eachEventGivesItsStatus()
    {
        QFETCH(QString, status);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        const Listener app;
        app.home->sessions().take(fromName<Agent>(words[0]).value_or(Agent::Mcp),
                                  {status == "working" ? Happening::Stop : Happening::Prompt, "s1"});

        const auto send = [&] {
            return feed({"hook", words[0]}, eventOf(words[1], {{words.value(2), words.value(3)}}));
        };
        if (status == "unchanged") {
            QVERIFY(isQuiet(send(), words[0]));
            QCOMPARE(app.heard, "");
            return;
        }
        QVERIFY(getsThrough(app, send, words[0]));
        QCOMPARE(app.status(), status);
        QVERIFY(app.heard.contains("/shop") && !app.heard.contains("SECRET"));
    }

    void sessionsAreKeptApart()
    {
        const Listener app;
        const auto send = [&app](const QString& name, const QString& session) {
            QVERIFY(getsThrough(app, [&] {
                return feed({"hook", "claude"}, eventOf(name, {{"session_id", session}}));
            }));
        };
        send("PermissionRequest", "a");
        send("StopFailure", "b");
        send("PreToolUse", "c");
        send("Stop", "d");
        for (const auto& [session, status] :
             {std::pair("a", "waiting"), {"b", "error"}, {"c", "working"}, {"d", "done"}}) {
            QTRY_COMPARE(app.status(), status);
            send("UserPromptSubmit", session);
            send("SessionEnd", session);
        }
        QTRY_COMPARE(app.status(), "idle");
    }

    void codexNotifyAndCursorHaveKeysOfTheirOwn()
    {
        const Listener app;
        app.run("set", {app.pip, "agents=cursor"});
        // Its stdin stays open.
        QVERIFY(getsThrough(app, [] {
            return runPetyard({"hook", "codex", R"({"type": "agent-turn-complete", "thread-id": "t", "cwd": "/a/api",
                                                      "last-assistant-message": "SECRET"})"});
        }));
        QVERIFY(getsThrough(
            app,
            [] {
                return feed(
                    {"hook", "cursor"},
                    R"({"hook_event_name": "afterFileEdit", "conversation_id": "c", "workspace_roots": ["/a/web"]})");
            },
            "cursor"));
        QTRY_COMPARE(app.status(1), "working");
        QCOMPARE(app.status(0), "done");
        const QList<Run> runs = app.home->runs().all();
        QCOMPARE(runs[0].session + runs[0].project + runs[1].session + runs[1].project, "tapicweb");
        QVERIFY(!app.heard.contains("SECRET"));
    }

    void nothingMakesAHookFailOrSpeak()
    {
        const Listener app;
        for (const QString words : {"hook", "hook nobody", "hook mcp", "hook claude --loud", "--json hook claude a b c",
                                    "hook claude --help", "--friend x hook claude", "hook claude --friend"})
            QVERIFY2(isQuiet(feed(words.split(' '), "{}")), qPrintable(words));
        for (const QByteArray& input :
             {QByteArray(), QByteArray("\xff\0{", 3), QByteArray("[1]"), eventOf("Stop").chopped(9),
              QByteArray(R"({"hook_event_name": 7})"), QByteArray(10'000'000, '[')})
            QVERIFY(isQuiet(feed({"hook", "claude"}, input)));
        QCOMPARE(app.heard, "");
    }

    void aHugeEventAndAnEndlessInputStillArrive()
    {
        const Listener app;
        // From a file, so that this process's event loop does not set the pace.
        writeBytes(app.scratch.path("event"), eventOf("PostToolUse", {{"output", QString(10'000'000, 'x')}}));
        QVERIFY(getsThrough(app, [&app] {
            return runProgram("sh", {"-c", R"("$0" hook claude <"$1")", PETYARD_PROGRAM, app.scratch.path("event")});
        }));
        QTRY_COMPARE(app.status(), "working");
        QVERIFY(app.heard.size() < 2000 * app.heard.count('\n'));

        QVERIFY(getsThrough(app, [] {
            Background hook(PETYARD_PROGRAM, {"hook", "claude"});
            hook.write(eventOf("Stop"));
            return outcomeOf(hook);
        }));
        QTRY_COMPARE(app.status(), "done");
    }

    void anAbsentOrFrozenAppIsLeftAlone()
    {
        const Scratch scratch;
        QLocalServer frozen;
        QVERIFY(frozen.listen(scratch.folders().socket()));
        QVERIFY(isQuiet(feed({"hook", "claude"}, eventOf("Stop"))));
        QTRY_VERIFY(frozen.hasPendingConnections());

        qputenv("PETYARD_DATA", scratch.path("absent").toUtf8());
        qputenv("LC_ALL", "C");
        QVERIFY(isQuiet(feed({"hook", "claude"}, eventOf("Stop"))));
        QVERIFY(!QFileInfo::exists(scratch.path("absent")));
    }

    void installingAndRemovingRoundTrips_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("events");
        QTest::newRow("claude") << ".claude/settings.json" << 11;
        QTest::newRow("codex") << ".codex/hooks.json" << 9;
        QTest::newRow("gemini") << ".gemini/settings.json" << 6;
        QTest::newRow("cursor") << ".cursor/hooks.json" << 4;
        QTest::newRow("copilot") << ".copilot/hooks/petyard.json" << 8;
    }

    void installingAndRemovingRoundTrips()
    {
        QFETCH(QString, file);
        QFETCH(int, events);
        const QString agent = QTest::currentDataTag();
        const Scratch scratch;
        const QString path = scratch.path(file);
        const QByteArray fromWindows = "\xEF\xBB\xBF" + busySettings().replace("    ", "\t").replace('\n', "\r\n");
        for (const QByteArray& original : {busySettings(), fromWindows, QByteArray(R"({"z":1,"version":1})")}) {
            writeBytes(path, original);
            QCOMPARE(runPetyard({"hooks", "install", agent, "--preview", "--json"}).json()["added"].toArray().size(),
                     events);
            QCOMPARE(readBytes(path), original);

            const Outcome shown = runPetyard({"hooks", "install", agent});
            QVERIFY(shown.out.contains(path));
            QCOMPARE(shown.out.count(" hook " + agent), events);
            QCOMPARE(shown.out.contains("/hooks in Codex"), agent == "codex");
            const QByteArray installed = readBytes(path);
            QCOMPARE(installed.count(PETYARD_PROGRAM), events);
            QVERIFY(!installed.contains("WorktreeCreate"));
            QCOMPARE(runPetyard({"hooks", "install", agent, "--json"}).json()["changed"], false);
            QCOMPARE(readBytes(path), installed);

            QCOMPARE(runPetyard({"hooks", "remove", agent, "--json"}).json()["removed"].toArray().size(), events);
            QCOMPARE(readBytes(path), original);
        }
    }

    void aLinkAndItsPermissionsStay()
    {
        const Scratch scratch;
        const QString real = scratch.path("dotfiles/claude.json");
        const QString link = scratch.path("config/settings.json");
        writeBytes(real, busySettings());
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner) &&
                QDir().mkpath(scratch.path("config")));
        const QFile::Permissions permissions = QFile::permissions(real);
        QVERIFY(QFile::link("../dotfiles/claude.json", link));
        qputenv("CLAUDE_CONFIG_DIR", scratch.path("config").toUtf8());
        QCOMPARE(runPetyard({"hooks", "install", "claude"}).code, 0);
        QVERIFY(QFileInfo(link).isSymLink() && readBytes(real).contains(PETYARD_PROGRAM));
        QCOMPARE(QFile::permissions(real), permissions);
    }

    void aFileThatCannotBeKeptWholeIsRefused()
    {
        const Scratch scratch;
        const QString path = scratch.path(".claude/settings.json");
        QCOMPARE(runPetyard({"hooks", "remove", "claude"}).code, 0);
        QVERIFY(!QFileInfo::exists(path));
        const QMap<QByteArray, QString> faults{{"{\n\"a\": 1,\n}", "line 2"},
                                               {"{} // mine", "comments"},
                                               {"[]", "one JSON object"},
                                               {R"({"hooks": []})", "not an object"},
                                               {R"({"hooks": {"Stop": {}}})", "not a list"},
                                               {"{}" + QByteArray(2'000'000, ' '), "1 MiB"}};
        for (const QByteArray& bytes : faults.keys()) {
            writeBytes(path, bytes);
            const Outcome outcome = runPetyard({"hooks", "install", "claude"});
            QCOMPARE(outcome.code, 1);
            QVERIFY2(outcome.err.contains(faults[bytes]), qPrintable(outcome.err));
            QCOMPARE(readBytes(path), bytes);
            QCOMPARE(checkHooks(Agent::Claude).state, HookState::Unreadable);
        }
    }

    void aProgramThatMovedIsStaleAndAnyPathIsQuoted()
    {
        const Listener app;
        const QString odd = app.scratch.path("it's $(a) \"b\" `c`; é/petyard");
        QVERIFY(QDir().mkpath(QFileInfo(odd).path()) && QFile::link(PETYARD_PROGRAM, odd));
        QCOMPARE(checkHooks(Agent::Cursor, odd).state, HookState::NotInstalled);
        QVERIFY(planHookInstallation(Agent::Cursor, odd)->write());
        const HookCheck check = checkHooks(Agent::Cursor, odd);
        QCOMPARE(check.state, HookState::Installed);

        const QJsonDocument settings = QJsonDocument::fromJson(readBytes(check.path));
        QCOMPARE(settings["version"], 1);
        QVERIFY(
            isQuiet(feed({"-c", settings["hooks"]["stop"][0]["command"].toString()}, eventOf("stop"), "sh"), "cursor"));
        QTRY_COMPARE(app.status(), "done");

        QCOMPARE(checkHooks(Agent::Cursor, PETYARD_PROGRAM).state, HookState::Stale);
        runPetyard({"hooks", "install", "cursor"});
        QCOMPARE(checkHooks(Agent::Cursor, PETYARD_PROGRAM).state, HookState::Installed);
        QCOMPARE(readBytes(check.path).count("hook cursor"), 4);
    }
};

QTEST_GUILESS_MAIN(HooksTest)
#include "HooksTest.moc"
