#include "store/ChatTables.h"
#include "support/ModelServer.h"
#include "support/Yard.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

QString draftIn(const Yard& yard)
{
    return yard.control("Message")->property("text").toString();
}

QImage pictureOf(const Yard& yard, const QQuickItem* item)
{
    return yard.window()->grabWindow().copy(item->mapRectToScene(item->boundingRect()).toRect());
}

} // namespace

class ChatWindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void eachFriendHasItsOwnChatAndDraftInBothWindows()
    {
        Yard yard;
        const Actor* clover = yard.bringOn("clover");
        yard.bringOn("pip");
        yard.open(Mode::Yard);
        yard.click("Chat");
        QVERIFY(yard.control("These are scripted lines."));
        yard.type("Message", "<b>Hello</b>");
        QTest::keyClick(yard.window(), Qt::Key_Return);
        QTRY_VERIFY(yard.control("<b>Hello</b>"));
        QCOMPARE(clover->speech(), yard.run("history", {"clover"}).value[1]["text"].toString());
        QVERIFY(yard.control(clover->speech()));

        yard.type("Message", "Half a thought");
        yard.click("Chat with Pip");
        QCOMPARE(draftIn(yard), "");
        QTRY_VERIFY(!yard.control("<b>Hello</b>"));

        yard.open(Mode::Mini);
        yard.shell->app().chat(clover->id());
        QCOMPARE(yard.window()->title(), "Petyard Mini");
        QTRY_VERIFY(yard.control("<b>Hello</b>"));
        QCOMPARE(draftIn(yard), "Half a thought");
        yard.click("Send");
        QCOMPARE(yard.run("history", {"clover"}).value.toArray().size(), 4);
    }

    void aModelIsAddedStreamsStopsAndGivesTheDraftBack()
    {
        ModelServer server;
        const auto piece = [](const char* text) { return ModelServer::piece(Protocol::Ollama, text); };
        Yard yard;
        const Actor* clover = yard.bringOn("clover");
        yard.open(Mode::Yard);
        for (const char* name : {"Chat", "Chat options", "Add a model"})
            yard.click(name);
        yard.type("Address", server.url());
        server.answer = {R"({"models":[{"name":"tiny"}]})"};
        yard.click("List models");
        QTRY_VERIFY(yard.control("tiny"));
        yard.click("tiny");
        server.answer = {piece("Hi") + ModelServer::ending(Protocol::Ollama)};
        yard.click("Test");
        QTRY_VERIFY(yard.control("It works. The model says: Hi"));
        yard.click("Save");
        yard.click("Back");
        QVERIFY(yard.control("Written by tiny."));

        server.answer = {R"({"error":"Out of yarn"})"};
        yard.type("Message", "Hello");
        yard.click("Send");
        QTRY_VERIFY(yard.control("The server says: Out of yarn"));
        QCOMPARE(draftIn(yard), "Hello");

        server.answer = {.body = piece("Well"), .stalls = true};
        yard.click("Try again");
        QCOMPARE(draftIn(yard), "");
        QTRY_VERIFY(yard.control("Well"));
        server.goOn(piece(" met"), true);
        QTRY_COMPARE(clover->speech(), "Well met…");
        yard.click("Stop");
        QTRY_VERIFY(yard.control("Cut short"));

        yard.click("Try again");
        QTRY_VERIFY(yard.control("Well"));
        yard.run("dismiss", {"clover"});
        QTRY_VERIFY(yard.control("Invite a friend to chat with."));
        QCOMPARE(yard.run("history", {"clover"}).value.toArray().size(), 2);
    }

    void aChangeOfLookRepaintsAvatarsAndLeavesTheRestAlone()
    {
        Yard yard;
        const QString id = yard.bringOn("clover")->id();
        QList<Message> messages;
        for (int number = 0; number < 1000; ++number)
            messages.append({.from = Sender::Friend, .text = QString("Message %1").arg(number)});
        QVERIFY(yard.home->commit([&](Database& database) { return addMessages(database, id, messages, true); }));
        yard.open(Mode::Yard);
        yard.click("Chat");
        yard.type("Message", "Half a thought");
        QQuickItem* list = yard.control("Messages");
        QCOMPARE(list->property("count"), 50);
        list->forceActiveFocus();
        const auto pageUpShowsIt = [&yard] {
            QTest::keyClick(yard.window(), Qt::Key_PageUp);
            yard.window()->grabWindow();
            return yard.control("Message 900") != nullptr;
        };
        QVERIFY(QTest::qWaitFor(pageUpShowsIt));
        QTest::qWait(50);
        yard.control("Message")->forceActiveFocus();
        const QImage before = pictureOf(yard, list);
        const QVariant scrolled = list->property("contentY");

        yard.click("Edit friend");
        yard.run("set", {id, "pet=aria"});
        yard.click("Done");
        const QRect avatars(0, 0, 48, before.height());
        const QRect words(48, 0, 250, before.height());
        QTRY_VERIFY(pictureOf(yard, list).copy(avatars) != before.copy(avatars));
        QCOMPARE(pictureOf(yard, list).copy(words), before.copy(words));
        QCOMPARE(list->property("contentY"), scrolled);
        QCOMPARE(draftIn(yard), "Half a thought");

        yard.click("Search the chat");
        yard.type("Words to find", "MESSAGE 12");
        QTRY_COMPARE(list->property("count"), 11);
        for (const char* name : {"Chat options", "Erase…", "Yes, erase for good"})
            yard.click(name);
        QCOMPARE(yard.run("history", {id}).value, QJsonValue(QJsonArray()));
    }

    void twoFriendsTakeTurnsInBubbles()
    {
        Yard yard;
        const Actor* clover = yard.bringOn("clover");
        const Actor* pip = yard.bringOn("pip");
        yard.open(Mode::Yard);
        for (const char* name : {"Chat", "Chat options", "Talk to Pip"})
            yard.click(name);
        QVERIFY(!clover->speech().isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(!pip->speech().isEmpty(), 20'000);
        QTRY_VERIFY(yard.control(pip->speech()));
        yard.click("Stop");
        QVERIFY(yard.control("Send"));
    }
};

QTEST_MAIN(ChatWindowTest)
#include "ChatWindowTest.moc"
