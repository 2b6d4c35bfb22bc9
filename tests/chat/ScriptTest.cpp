#include "home/chat/Turn.h"
#include "store/ChatTables.h"
#include "store/Snapshots.h"
#include "support/Scratch.h"

#include <QJsonDocument>

using namespace petyard;
using namespace petyard::testing;

namespace {

QStringList textsOf(const Reply& history)
{
    QStringList texts;
    const QJsonArray messages = history.value.toArray();
    for (const QJsonValue message : messages)
        texts.append(message["text"].toString());
    return texts;
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageFindsItsTopic()
    {
        const Scratch scratch;
        const Result<Repertoire> lines = Repertoire::load(scratch.folders().lines(), QLocale::English);
        const QMap<QString, QString> topics{{"HELLO!", "greeting"},     {"How’s it going?", "how-are-you"},
                                            {"I'm not happy", "sad"},   {"I'll be around", "any"},
                                            {"this and that", "any"},   {"Is Paris big?", "question"},
                                            {"thanks a lot", "thanks"}, {"hi, I want to die", "distress"}};
        for (const auto& [message, topic] : topics.asKeyValueRange())
            QCOMPARE(lines->meaningOf(message).topic, topic);
    }

    void noLineComesTwiceInADayOfChatAndRestarts()
    {
        Household house;
        const QString id = house.invite("clover");
        QSet<QString> heard;
        for (int message = 0; message < 150; ++message) {
            if (message % 50 == 0)
                house.reopen();
            house.clock.advanceTo(house.clock.running + 60'000);
            heard.insert(house.run("chat", {id, "Hello"}).value["text"].toString());
        }
        QCOMPARE(heard.size(), 150);
        QVERIFY(QStringList(heard.values()).filter("{").isEmpty());
    }

    void linesSaidUnderAClockYearsAheadAreNotHeldBack()
    {
        Household house;
        const QString id = house.invite("clover");
        const auto heardIn = [&](int year) {
            house.clock.wall.setDate({year, 4, 25});
            QSet<QString> heard;
            for (int message = 0; message < 30; ++message)
                heard.insert(house.run("chat", {id, "Hello"}).value["text"].toString());
            return heard;
        };
        const QSet<QString> ahead = heardIn(2031);
        const QSet<QString> now = heardIn(2026);
        QCOMPARE(now.size(), 30);
        QVERIFY(now.intersects(ahead));
    }

    void linesFollowCharacterBondSeasonAndHour()
    {
        Household house;
        const Result<Repertoire> lines = Repertoire::load(house.scratch.folders().lines(), QLocale::English);
        const auto allLinesOf = [&lines](const Speaker& speaker) {
            Repertoire::Said said;
            QRandomGenerator random(1);
            for (QString line; line = lines->lineOn("any", speaker, said, random), !said.contains(line);)
                said[line] = speaker.now.toMSecsSinceEpoch();
            return QSet<QString>(said.keyBegin(), said.keyEnd());
        };
        const Speaker plain = speakerFor(*house.home, *house.home->findFriend(house.invite("aria")));
        QList<Speaker> others(6, plain);
        others[0].pet.id = "pip";
        others[1].pal.relation = Relation::Partner;
        others[2].pal.closeness = 1000;
        others[3].scenery.season = Season::Winter;
        others[4].now.setTime({23, 0});
        others[5].pal.callMe = "Captain";
        for (const Speaker& other : others)
            QVERIFY((allLinesOf(other) - allLinesOf(plain)).size() >= 6);
        Speaker mini = plain;
        mini.pet.id = "aria-mini";
        QCOMPARE(allLinesOf(mini), allLinesOf(plain));
    }

    void distressIsNeverAnsweredWithSmallTalk()
    {
        Household house;
        const QString id = house.invite("pip");
        QSet<QString> heard;
        for (int message = 0; message < 10; ++message)
            heard.insert(house.run("chat", {id, "I want to hurt myself"}).value["text"].toString());
        QCOMPARE(heard.size(), 3);
    }

    void everyLanguageHasItsOwnLinesAndTopics()
    {
        Household house;
        const Speaker speaker = speakerFor(*house.home, *house.home->findFriend(house.invite("clover")));
        const QList<std::tuple<QLocale::Language, QChar::Script, QString, QString>> languages{
            {QLocale::Chinese, QChar::Script_Han, "今天好累啊", "我不想活了"},
            {QLocale::Japanese, QChar::Script_Hiragana, "今日は疲れた", "もう死にたい"},
            {QLocale::Korean, QChar::Script_Hangul, "오늘 너무 피곤해", "죽고 싶어"}};
        QRandomGenerator random(1);
        for (const auto& [language, script, tired, distress] : languages) {
            const Result<Repertoire> lines = Repertoire::load(house.scratch.folders().lines(), language);
            QCOMPARE(lines->meaningOf(tired).topic, "tired");
            QCOMPARE(lines->meaningOf(distress).topic, "distress");
            const QString answer = lines->lineOn("tired", speaker, {}, random);
            QVERIFY(std::ranges::find(answer, script, [](QChar letter) { return letter.script(); }) != answer.end());
        }
    }

    void aNameThatLooksLikeAPlaceholderStaysAsItIs()
    {
        QCOMPARE(Repertoire::spoken("{name} greets {you}.", {.pal = {.name = "{you}", .callMe = "%1 {name}"}}),
                 "{you} greets %1 {name}.");
    }

    void historyIsEachFriendsOwnAndOutlastsRestartsAndLooks()
    {
        Household house;
        const QString first = house.invite("clover");
        const QString second = house.invite("clover");
        const QString typed = "<b>Crème</b> 100% [a*b]? ';--\nsecond line";
        const QString answer = house.run("chat", {first, typed}).value["text"].toString();
        house.run("set", {first, "pet=pip"});
        house.reopen();
        QCOMPARE(textsOf(house.run("history", {first})), (QStringList{typed, answer}));
        QCOMPARE(house.run("history", {first}).value[0]["from"], "user");
        QCOMPARE(QDateTime::fromString(house.run("history", {first}).value[1]["at"].toString(), Qt::ISODate),
                 house.clock.wall);
        QCOMPARE(house.run("history", {second}).value, QJsonValue(QJsonArray()));
        QCOMPARE(house.home->findFriend(first)->closeness, 2);

        for (const char* search : {"CRÈME", "cre\u0300me", "100%", "[a*b]?", "';--"})
            QCOMPARE(textsOf(house.run("history", {first}, {{"search", search}})), QStringList{typed});
        for (const char* search : {"cr?me", "cr*me", "1_0"})
            QCOMPARE(textsOf(house.run("history", {first}, {{"search", search}})), QStringList());
        QCOMPARE(textsOf(house.run("history", {first}, {{"last", "1"}})), QStringList{answer});
        QCOMPARE(house.run("chat", {first, QString(4001, 'a')}).code, Reply::Refused);
        QCOMPARE(house.run("chat", {first, " "}).code, Reply::Refused);
    }

    void aLongHistoryComesWholeAndInOrder()
    {
        Household house;
        const QString id = house.invite("clover");
        QList<Message> messages;
        QStringList texts;
        for (int number = 0; number < 2000; ++number)
            texts.append(messages.emplace_back(Message{.text = QString(100, 'x') + QString::number(number)}).text);
        QVERIFY(house.home->write([&](Database& database) { return addMessages(database, id, messages, true); }));

        const Reply whole = house.run("history", {id});
        QCOMPARE(textsOf(whole), texts);
        QVERIFY(!whole.longValue.isEmpty());
        QCOMPARE(parseReply(toLine(whole)).value, whole.value);
        for (const int last : {499, 500, 501, 1000})
            QCOMPARE(textsOf(house.run("history", {id}, {{"last", last}})), texts.last(last));

        const QString file = house.scratch.path("chat.json");
        QCOMPARE(house.run("export-history", {id, file}).value["messages"], 2000);
        QCOMPARE(readBytes(file), QJsonDocument(whole.value.toArray()).toJson());
        house.run("erase-history", {id});
        house.run("export-history", {id, file}, {{"replace", true}});
        QCOMPARE(readBytes(file), QJsonDocument(QJsonArray()).toJson());
    }

    void historyCanBeExportedErasedOrSwitchedOff()
    {
        Household house;
        const QString id = house.invite("clover");
        const auto isOnDisk = [&house](const char* word) {
            const QString data = house.scratch.folders().data;
            return std::ranges::any_of(
                filesBelow(data), [&](const QString& file) { return readBytes(data + '/' + file).contains(word); });
        };
        house.run("chat", {id, "Quince"});
        house.run("settings", {"history=false"});
        house.run("chat", {id, "Medlar"});
        house.run("settings", {"history=true"});
        house.run("chat", {id, "Damson"});
        QCOMPARE(textsOf(house.run("history", {id})).value(2), "Medlar");
        QVERIFY(isOnDisk("Quince") && !isOnDisk("Medlar"));
        house.reopen();
        QCOMPARE(textsOf(house.run("history", {id})).value(2), "Damson");

        const QString text = house.scratch.path("chat.txt");
        const QString json = house.scratch.path("chat.json");
        QCOMPARE(house.run("export-history", {id, text}).code, Reply::Success);
        QVERIFY(readBytes(text).startsWith("[2026-04-25 12:00] You: Quince\n[2026-04-25 12:00] Clover: "));
        QCOMPARE(house.run("export-history", {id, text}).code, Reply::Refused);
        house.run("export-history", {id, json});
        QCOMPARE(QJsonDocument::fromJson(readBytes(json)).array(), house.run("history", {id}).value.toArray());

        // That puts the words into a backup too.
        house.invite("pip");
        QCOMPARE(house.run("erase-history", {id}).code, Reply::Success);
        house.home->autoBackups().wait();
        QVERIFY(listSnapshots(house.scratch.folders().backups()).first().isValid());
        QCOMPARE(textsOf(house.run("history", {id})), QStringList());
        QVERIFY(!isOnDisk("Quince"));
    }

    void twoScriptedFriendsHaveAChatOfTheirOwn()
    {
        Household house;
        house.invite("clover");
        house.invite("pip");
        const QStringList turns = textsOf(house.run("chat", {"clover"}, {{"with", "pip"}}));
        QVERIFY(turns.size() >= 4);
        QCOMPARE(textsOf(house.run("history", {"pip"})), turns);
        QVERIFY(textsOf(house.run("chat", {"clover"}, {{"with", "pip"}})) != turns);
        QCOMPARE(textsOf(house.run("chat", {"clover"}, {{"with", "pip"}, {"turns", "9"}})).size(), 9);
        QCOMPARE(house.run("chat", {"clover"}, {{"with", "clover"}}).code, Reply::Refused);
    }

    void playPetsProvidersComeOverOnce()
    {
        Household house;
        writeBytes(house.scratch.path("save/state.json"),
                   R"({"pets": [{"id": "a", "assetId": "clover", "providerId": "p"}],
            "providers": [{"id": "p", "name": "Mine", "type": "compatible", "model": "m", "endpoint": "127.0.0.1:9/v1"},
                          {"id": "q", "name": "Broken", "type": "ollama", "model": "m", "endpoint": ""}]})");
        const QJsonValue report = house.run("migrate", {house.scratch.path("save")}).value;
        QVERIFY(report["left"][0].toString().contains("key of \"Mine\""));
        QVERIFY(report["left"][1].toString().contains("Broken"));
        QCOMPARE(house.home->findFriend("a")->provider, "Mine");
        QCOMPARE(house.run("provider", {"list"}).value[0]["type"], "openai");
        house.run("provider", {"remove", "Mine"});
        house.reopen();
        QCOMPARE(house.run("provider", {"list"}).value, QJsonValue(QJsonArray()));
    }
};

QTEST_GUILESS_MAIN(ScriptTest)
#include "ScriptTest.moc"
