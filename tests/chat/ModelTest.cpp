#include "chat/Address.h"
#include "chat/Prompt.h"
#include "chat/ReplyStream.h"
#include "home/chat/Conversations.h"
#include "store/ChatTables.h"
#include "support/ModelServer.h"
#include "support/Program.h"
#include "support/Scratch.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

/// Clover, who talks through a server of this test's.
struct Wired : Household {
    explicit Wired(Protocol type, QJsonObject options = {}) : protocol(type), id(invite("clover"))
    {
        options["type"] = nameOf(type);
        options["url"] = server.url() + (type == Protocol::OpenAi ? "/v1" : "");
        options["model"] = "tiny";
        if (run("provider", {"add", "Local"}, options).code != 0 || run("set", {id, "provider=local"}).code != 0)
            qFatal("The provider was refused");
    }

    QByteArray piece(const QString& text) const { return ModelServer::piece(protocol, text); }
    QByteArray whole(const QString& text) const { return piece(text) + ModelServer::ending(protocol); }
    QJsonArray history() const { return run("history", {id}).value.toArray(); }
    QString soFar() const { return home->conversations().talkOf(id)->call->text(); }
    void startChat()
    {
        execute({home.get(), nullptr, {"chat", {id, "Hello"}, {}}, [this](const Reply& given) { reply = given; }});
    }

    Protocol protocol;
    QString id;
    ModelServer server;
    std::optional<Reply> reply;
};

void addProtocols()
{
    QTest::addColumn<Protocol>("protocol");
    QTest::newRow("ollama") << Protocol::Ollama;
    QTest::newRow("openai") << Protocol::OpenAi;
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void aStreamReadsTheSameHoweverItIsSplit_data()
    {
        QTest::addColumn<Protocol>("protocol");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const auto add = [](const char* name, Protocol protocol, const QByteArray& body, const char* text,
                            const char* fault = "") { QTest::newRow(name) << protocol << body << text << fault; };
        const Protocol ollama = Protocol::Ollama;
        const Protocol openAi = Protocol::OpenAi;
        const QByteArray events =
            ": ping\n\ndata:{\"choices\":[]}\n\ndata: {\"choices\":[{\"delta\":{\"content\":null}}]}\n\n" +
            ModelServer::piece(openAi, "Grüß 🌱") + "event: message\ndata: {\"choices\":\n" +
            "data: [{\"delta\":{\"content\":\"!\"}}]}\n\n" + ModelServer::ending(openAi);
        add("events", openAi, events, "Grüß 🌱!");
        add("CRLF", openAi, QByteArray(events).replace("\n", "\r\n"), "Grüß 🌱!");
        add("CR", openAi, QByteArray(events).replace("\n", "\r"), "Grüß 🌱!");
        add("a bare DONE", openAi, ModelServer::piece(openAi, "Hi") + "data: [DONE]", "Hi");
        add("not streamed", openAi, "{\n\"choices\":[{\"message\":{\"content\":\"Hi\"},\"finish_reason\":\"stop\"}]}",
            "Hi");
        add("a plain error", openAi, R"({"error":{"message":"No credit"}})", "", "No credit");
        add("half an event", openAi, ModelServer::piece(openAi, "Hi") + "data: {\"cho", "Hi", "cut short");
        add("a web page", openAi, "<html>Hello</html>", "", "not a chat reply");
        add("text in the last line", ollama,
            "{\"message\":{\"thinking\":\"Hmm\",\"content\":\"\"}}\r\n\n" + ModelServer::piece(ollama, "猫") +
                R"({"message":{"content":"です"},"done":true})",
            "猫です");
        add("thinking in tags", ollama,
            ModelServer::piece(ollama, "<think>Hmm</think>\n\nHi") + ModelServer::ending(ollama), "Hi");
        add("half a line", ollama, ModelServer::piece(ollama, "Hi") + "{\"mess", "Hi", "cut short");
        const auto event = [](const char* json) { return "data: " + QByteArray(json).replace('\'', '"') + "\n\n"; };
        const QByteArray hi = ModelServer::piece(openAi, "Hi");
        const QByteArray ending = ModelServer::ending(openAi);
        add("a lone closing tag", openAi, ModelServer::piece(openAi, "Let me see.</think>\n") + hi + ending, "Hi");
        add("tags that are talked of", openAi, ModelServer::piece(openAi, "A <think></think> tag") + ending,
            "A <think></think> tag");
        add("parts", openAi,
            event("{'choices':[{'delta':{'content':[{'type':'thinking','text':'Hm'},{'type':'text','text':'Hi'}]}}]}") +
                ending,
            "Hi");
        add("an error in a list", openAi, R"([{"error":{"message":"No credit"}}])", "", "No credit");
        add("out of length", openAi, hi + event("{'choices':[{'delta':{},'finish_reason':'length'}]}"), "Hi",
            "cut short");
        add("out of length too", ollama, R"({"message":{"content":"Hi"},"done":true,"done_reason":"length"})", "Hi",
            "cut short");
        add("a refusal", openAi, event("{'choices':[{'delta':{'content':null,'refusal':'I cannot.'}}]}") + ending,
            "I cannot.");
        const Protocol anthropic = Protocol::Anthropic;
        const QByteArray blocks =
            "event: ping\n" + event("{'type':'ping'}") +
            event("{'type':'content_block_delta','delta':{'type':'thinking_delta','thinking':'Hm'}}") +
            event("{'type':'content_block_delta','delta':{'type':'text_delta','text':'Hi'}}");
        add("blocks", anthropic, blocks + event("{'type':'message_stop'}"), "Hi");
        add("blocks with no end", anthropic, blocks, "Hi", "cut short");
        add("out of tokens", anthropic, blocks + event("{'type':'message_delta','delta':{'stop_reason':'max_tokens'}}"),
            "Hi", "cut short");
        add("overloaded", anthropic, blocks + event("{'type':'error','error':{'message':'Overloaded'}}"), "Hi",
            "Overloaded");
    }

    void aStreamReadsTheSameHoweverItIsSplit()
    {
        QFETCH(Protocol, protocol);
        QFETCH(QByteArray, body);
        QFETCH(QString, fault);
        for (qsizetype cut = 0; cut <= body.size(); ++cut) {
            ReplyStream stream(protocol);
            stream.feed(body.left(cut));
            stream.feed(body.mid(cut));
            stream.close();
            QTEST(stream.text(), "text");
            QCOMPARE(stream.fault().has_value(), !fault.isEmpty());
            QVERIFY(stream.fault().value_or(Error()).message.contains(fault));
        }
    }

    void anEndlessReplyIsCutOff()
    {
        ReplyStream words(Protocol::Ollama);
        words.feed(ModelServer::piece(Protocol::Ollama, QString(5000, 'a')).repeated(4));
        QCOMPARE(words.text().size(), Message::longestReply);
        QVERIFY(words.fault());
        ReplyStream line(Protocol::OpenAi);
        line.feed(QByteArray(2'000'000, 'a'));
        QVERIFY(line.fault().value_or(Error()).message.contains("1 MiB"));
    }

    void aReplySentByteByByteArrivesWhole_data() { addProtocols(); }
    void aReplySentByteByByteArrivesWhole()
    {
        QFETCH(Protocol, protocol);
        Wired house(protocol);
        house.run("set", {house.id, "persona=Hums a lot", "relation=senior", "callMe=Captain"});
        house.server.answer = {.body = house.piece("Grüß ") + house.whole("🌱"), .trickles = true};
        QCOMPARE(house.run("chat", {house.id, "Hello", "there"}).value["text"], "Grüß 🌱");

        const ModelServer::Heard heard = house.server.heard.first();
        QVERIFY(heard.head.startsWith(protocol == Protocol::Ollama ? "POST /api/chat " : "POST /v1/chat/completions "));
        QCOMPARE(heard.body["model"], "tiny");
        QCOMPARE(heard.body["stream"], true);
        for (const char* part : {"Clover", "ginger kitten", "Hums a lot", "mentor", "Captain", "spring"})
            QVERIFY2(heard.body["messages"][0]["content"].toString().contains(part), part);
        QCOMPARE(heard.body["messages"][1], QJsonValue({{"role", "user"}, {"content", "Hello there"}}));
        house.reopen();
        QCOMPARE(house.history().size(), 2);
        QCOMPARE(house.history().at(1)["model"], "tiny");
    }

    void aFailureNamesItsCauseAndKeepsNothing_data() { addProtocols(); }
    void aFailureNamesItsCauseAndKeepsNothing()
    {
        QFETCH(Protocol, protocol);
        Wired house(protocol, {{"timeout", "1"}});
        const QByteArray error =
            protocol == Protocol::Ollama ? R"({"error":"Out of yarn"})" : R"({"error":{"message":"Out of yarn"}})";
        const QList<std::pair<ModelServer::Answer, QString>> failures{
            {{error, 401}, "wants a key"},
            {{error, 404}, "does not know that model"},
            {{"<html>", 404}, "/v1"},
            {{error, 429}, "rate limit"},
            {{error, 500}, "Out of yarn"},
            {{(protocol == Protocol::Ollama ? "" : "data: ") + error + "\n\n"}, "Out of yarn"},
            {{ModelServer::ending(protocol)}, "empty"},
            {{.stalls = true}, "silent"}};
        for (const auto& [answer, cause] : failures) {
            house.server.answer = answer;
            const Reply reply = house.run("chat", {house.id, "Hello"});
            QCOMPARE(reply.code, Reply::Refused);
            QVERIFY2(reply.error.contains(cause), qPrintable(reply.error));
        }
        house.server.close();
        QVERIFY(house.run("chat", {house.id, "Hello"}).error.contains("Is the server running?"));
        QCOMPARE(house.history(), QJsonArray());
        QCOMPARE(house.home->friends().first().closeness, 0);
    }

    void aReplyIsCutAtItsLimitInWholeCharacters()
    {
        Wired house(Protocol::Ollama);
        const QString half = QString("👍🏽").repeated(8000);
        const QByteArray full = ModelServer::piece(Protocol::Ollama, half).repeated(2);
        house.server.answer = {full + ModelServer::ending(Protocol::Ollama)};
        QCOMPARE(house.run("chat", {house.id, "Hello"}).code, Reply::Success);
        house.server.answer = {full + house.piece("!") + ModelServer::ending(Protocol::Ollama)};
        QVERIFY(house.run("chat", {house.id, "Hello"}).error.contains("16000 characters"));
        QCOMPARE(house.history().last()["text"], half + half);
    }

    void aReplyCutShortIsKeptAndCanBeTriedAgain_data() { addProtocols(); }
    void aReplyCutShortIsKeptAndCanBeTriedAgain()
    {
        QFETCH(Protocol, protocol);
        Wired house(protocol, {{"timeout", "1"}});
        const QByteArray error = protocol == Protocol::Ollama ? "{\"error\":\"Out of yarn\"}\n"
                                                              : "data: {\"error\":{\"message\":\"Out of yarn\"}}\n\n";
        const QList<std::pair<ModelServer::Answer, QString>> cuts{{{house.piece("Well")}, "cut short"},
                                                                  {{house.piece("Well") + error}, "Out of yarn"},
                                                                  {{house.piece("Well"), 200, true}, "silent"}};
        for (const auto& [answer, cause] : cuts) {
            house.server.answer = answer;
            QVERIFY2(house.run("chat", {house.id, "Hello"}).error.contains(cause), qPrintable(cause));
            QCOMPARE(house.history().last()["text"], "Well");
            QCOMPARE(house.history().last()["cutShort"], true);
        }
        house.server.answer = {.status = 500};
        QCOMPARE(house.run("chat", {house.id}, {{"retry", true}}).code, Reply::Refused);
        QCOMPARE(house.history().last()["text"], "Well");
        house.server.answer = {house.whole("Well met")};
        QCOMPARE(house.run("chat", {house.id}, {{"retry", true}}).code, Reply::Success);
        QCOMPARE(house.history().size(), 6);
        QCOMPARE(house.history().last()["text"], "Well met");
        QCOMPARE(house.server.heard.last().body["messages"].toArray().last()["content"], "Hello");
    }

    void stoppingDismissingOrQuittingMidReplyKeepsWhatCame_data() { addProtocols(); }
    void stoppingDismissingOrQuittingMidReplyKeepsWhatCame()
    {
        QFETCH(Protocol, protocol);
        Wired house(protocol);
        house.server.answer = {.body = house.piece("Well"), .stalls = true};
        const QList<std::function<void()>> interruptions{[&] {
                                                             house.run("chat", {house.id}, {{"stop", true}});
                                                         },
                                                         [&] { house.reopen(); },
                                                         [&] { house.run("dismiss", {house.id}); }};
        int messages = 0;
        for (const auto& interrupt : interruptions) {
            house.startChat();
            QTRY_COMPARE(house.soFar(), "Well");
            QVERIFY(house.run("chat", {house.id, "And?"}).error.contains("still talking"));
            interrupt();
            QTRY_VERIFY(!house.server.hasClient());
            QCOMPARE(house.history().size(), messages += 2);
            QCOMPARE(house.history().last()["cutShort"], true);
        }
        QVERIFY(house.reply.value_or(Reply()).error.contains("went home"));
        QVERIFY(house.home->friends().first().dismissed);
        QCOMPARE(house.run("forget", {house.id}).code, Reply::Success);
        QVERIFY(loadMessages(house.home->database(), house.id)->isEmpty());
    }

    void modelsAreListedAndTheConnectionTested_data() { addProtocols(); }
    void modelsAreListedAndTheConnectionTested()
    {
        QFETCH(Protocol, protocol);
        Wired house(protocol);
        house.server.answer = {protocol == Protocol::Ollama ? R"({"models":[{"name":"b"},{"name":"a"}]})"
                                                            : R"({"data":[{"id":"b"},{"id":"a"}]})"};
        QCOMPARE(house.run("provider", {"models", "local"}).value, QJsonValue(QJsonArray{"a", "b"}));
        QVERIFY(house.server.heard.last().head.startsWith(protocol == Protocol::Ollama ? "GET /api/tags "
                                                                                       : "GET /v1/models "));
        QCOMPARE(house.run("provider", {"test", "local"}).code, Reply::Refused);
        house.server.answer = {house.whole("Hello!")};
        QCOMPARE(house.run("provider", {"test", "local"}).value["reply"], "Hello!");
        QCOMPARE(house.run("provider", {"remove", "local"}).code, Reply::Success);
        QCOMPARE(house.home->friends().first().provider, "");
    }

    void listsMayComeBare()
    {
        Wired house(Protocol::OpenAi);
        house.server.answer = {R"([{"id":"b"},"a"])"};
        QCOMPARE(house.run("provider", {"models", "local"}).value, QJsonValue(QJsonArray{"a", "b"}));
        house.server.answer = {R"([{"error":{"message":"Out of yarn"}}])", 400};
        QVERIFY(house.run("chat", {house.id, "Hi"}).error.contains("Out of yarn"));
    }

    void anthropicIsAskedInItsOwnWay()
    {
        qputenv("TEST_KEY", "sk-test");
        Wired house(Protocol::Anthropic, {{"key-env", "TEST_KEY"}});
        house.server.answer = {R"({"content":[{"type":"text","text":"Hello"}],"stop_reason":"end_turn"})"};
        QCOMPARE(house.run("chat", {house.id, "Hi"}).value["text"], "Hello");
        const auto& heard = house.server.heard.last();
        const QByteArray head = heard.head.toLower();
        QVERIFY(head.startsWith("post /v1/messages ") && head.contains("x-api-key: sk-test") &&
                head.contains("anthropic-version: 2023-06-01") && !head.contains("authorization"));
        QVERIFY(heard.body["system"].toString().contains("Clover") && heard.body["max_tokens"].toInt() > 0);
        QCOMPARE(heard.body["messages"], QJsonValue(QJsonArray{QJsonObject{{"role", "user"}, {"content", "Hi"}}}));
        QCOMPARE(house.run("provider", {"add", "Cloud"}, {{"type", "anthropic"}, {"model", "m"}}).value["url"],
                 "https://api.anthropic.com");
    }

    void aKeyGoesToItsOwnServerAlone()
    {
        qputenv("TEST_KEY", " sk-secret\n");
        Wired house(Protocol::OpenAi, {{"key-env", "TEST_KEY"}});
        house.server.answer = {R"({"error":{"message":"Bad key sk-secret"}})", 401};
        const QString error = house.run("chat", {house.id, "Hello"}).error;
        QVERIFY(error.contains("refused the key") && !error.contains("sk-secret"));
        QVERIFY(house.server.heard.last().head.contains("Bearer sk-secret\r\n"));

        ModelServer other;
        house.server.answer = {.status = 307,
                               .header = "Location: " + other.url().toUtf8() + "/v1/chat/completions\r\n"};
        QVERIFY(house.run("chat", {house.id, "Hello"}).error.contains("not followed"));
        QVERIFY(other.heard.isEmpty());
        house.run("provider", {"add", "local"}, {{"url", other.url()}, {"replace", true}});
        house.run("chat", {house.id, "Hello"});
        QVERIFY(!other.heard.last().head.contains("sk-secret"));

        QVERIFY(
            !house.run("provider", {"add", "local"}, {{"key-env", "sk-secret"}, {"replace", true}}).error.isEmpty());
        qunsetenv("TEST_KEY");
        house.run("provider", {"add", "local"}, {{"key-env", "TEST_KEY"}, {"replace", true}});
        QVERIFY(house.run("chat", {house.id, "Hello"}).error.contains("TEST_KEY was not set"));
    }

    void aKeyLivesInTheKeychainAndNowhereElse()
    {
        const Scratch scratch;
        ModelServer server;
        server.answer = {ModelServer::piece(Protocol::OpenAi, "Hi") + ModelServer::ending(Protocol::OpenAi)};
        const auto add = [&server] {
            return runProgram(
                "sh", {"-c", R"(echo sk-secret | "$0" provider add far --type openai --url "$1" --model m --key -)",
                       PETYARD_PROGRAM, server.url()});
        };
        QVERIFY(add().err.contains("keychain cannot be used"));
        QCOMPARE(runPetyard({"provider", "list", "--json"}).out, "[]\n");
        QCOMPARE(runPetyard({"provider", "add", "far", "--key", "sk-secret"}).code, 2);

        const Background bus("dbus-daemon",
                             {"--session", "--address", qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS")});
        QTRY_VERIFY(QFile::exists(scratch.path("bus")));
        Background keyring("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        keyring.write("password");
        keyring.closeWriteChannel();
        QCOMPARE(runProgram("gdbus", {"wait", "--session", "--timeout", "30", "org.freedesktop.secrets"}).code, 0);
        QCOMPARE(add().err, "");
        QCOMPARE(runPetyard({"provider", "test", "far"}).code, 0);
        QVERIFY(server.heard.last().head.contains("Bearer sk-secret\r\n"));
        for (const QString& file : filesBelow(scratch.folders().data))
            QVERIFY2(!readBytes(scratch.folders().data + '/' + file).contains("sk-secret"), qPrintable(file));
        QVERIFY(!runPetyard({"provider", "remove", "far", "--json"}).json().object().contains("warning"));
    }

    void anAddressIsTakenAsPeopleTypeIt()
    {
        const auto base = [](Protocol type, const char* typed) {
            const Result<QUrl> url = baseAddress(type, typed);
            return url ? url->toString() : "refused";
        };
        for (const char* typed :
             {"localhost", " localhost:11434/ ", "HTTP://LocalHost:11434/api/chat", "localhost:11434/v1"})
            QCOMPARE(base(Protocol::Ollama, typed), "http://localhost:11434");
        for (const char* typed :
             {"example.org/v1", "https://example.org/v1/", "https://example.org/v1/chat/completions"})
            QCOMPARE(base(Protocol::OpenAi, typed), "https://example.org/v1");
        for (const char* typed : {"", "file:///etc", "http://me:key@example.org", "example.org/v1?key=1", "two words"})
            QCOMPARE(base(Protocol::OpenAi, typed), "refused");
    }

    void thePromptIsBounded()
    {
        QList<Message> talk;
        for (int number = 0; number <= 200; ++number)
            talk.append({.from = number % 2 == 0 ? Sender::User : Sender::Friend, .text = QString::number(number)});
        QCOMPARE(promptFor({}, talk).size(), promptMessages);
        QCOMPARE(promptFor({}, talk).at(1)["role"], "user");
        QCOMPARE(promptFor({}, talk).last()["content"], "200");
        for (Message& message : talk)
            message.text = QString(3500, 'a');
        QCOMPARE(promptFor({}, talk).size(), 4);
    }

    void twoFriendsTalkWithoutSharingYourSecrets()
    {
        Wired house(Protocol::Ollama);
        const QString pip = house.invite("pip");
        house.server.answer = {house.whole("Lovely")};
        house.run("chat", {house.id, "My secret"});
        const QJsonArray turns =
            house.run("chat", {pip, "fishing"}, {{"with", "clover"}, {"turns", "4"}}).value.toArray();
        QCOMPARE(turns.size(), 4);
        QCOMPARE(turns[3]["by"], "Clover");
        const QByteArray prompt = house.server.heard.last().body.toJson();
        QVERIFY(prompt.contains("fishing") && prompt.contains("Pip: ") && !prompt.contains("My secret"));
        QCOMPARE(house.history().at(2)["by"], "Pip");
        QCOMPARE(house.run("history", {pip}).value.toArray().size(), 4);
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "ModelTest.moc"
