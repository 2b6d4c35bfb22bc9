#include "chat/Prompt.h"
#include "home/chat/Remarks.h"
#include "home/chat/Turn.h"
#include "home/yard/Earnings.h"
#include "support/Scratch.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

struct Acquaintance : Household {
    QString say(const QString& text) const { return run("chat", {id, text}).value["text"].toString(); }

    QStringList memories() const
    {
        QStringList list;
        for (const QJsonValue memory : run("memories", {id}).value.toArray())
            list.append(memory["kind"].toString() + ' ' + memory["what"].toString());
        return list;
    }

    bool isOnDisk(const char* word) const
    {
        home->autoBackups().wait();
        const QString data = scratch.folders().data;
        return std::ranges::any_of(filesBelow(data),
                                   [&](const QString& file) { return readBytes(data + '/' + file).contains(word); });
    }

    QString greetingOn(QDate day)
    {
        clock.wall = {day, QTime(9, 0)};
        return perform({home.get()}, MeetFriends{{id}, true})->text;
    }

    QString id = invite("clover");
};

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsToldIsRecalledAfterARestartByScriptAndByModel()
    {
        Acquaintance house;
        QVERIFY(house.say("My name is Sam").contains("Sam"));
        house.say("my birthday is 4 March");
        house.say("I love <b>rainy</b> {name} days");
        house.reopen();
        QVERIFY(house.say("what's my name?").contains("Sam"));
        QVERIFY(house.say("When is my birthday?").contains("4 March"));
        QVERIFY(house.say("what do I like").contains("<b>rainy</b> {name} days"));
        const Speaker speaker = speakerFor(*house.home, *house.home->findFriend(house.id));
        QVERIFY(promptFor(speaker, {}).at(0)["content"].toString().contains("Their name: Sam"));
        QVERIFY(
            !promptFor(speakerFor(*house.home, speaker.pal, "Pip"), {}).at(0)["content"].toString().contains("Sam"));
        QVERIFY(!house.run("chat", {house.invite("pip"), "what's my name?"}).value["text"].toString().contains("Sam"));
    }

    void itAnswersFromWhatHasHappened()
    {
        Acquaintance house;
        QVERIFY(house.say("Did you like the tulip?").contains("haven't"));
        QVERIFY(perform({house.home.get()}, Deed{{house.id}, MemoryKind::Gift, "flower-tulip", {}}));
        QVERIFY(perform({house.home.get()}, Deed{{house.id}, MemoryKind::Catch, "fish-koi", {}}));
        QVERIFY(house.say("Did you like the tulip?").contains("The tulip?"));
        QVERIFY(house.say("Did you like my sunflower?").contains("haven't"));
        QVERIFY(house.say("What did we catch?").contains("koi"));
        QVERIFY(house.say("What season is it?").contains("spring"));
        house.clock.wall.setDate({2026, 12, 20});
        QVERIFY(house.say("Is there a festival today?").contains("Festival of lights"));
        QVERIFY(house.say("who are you?").contains("garden"));
        QVERIFY(house.say("go fishing").contains("can't"));
    }

    void memoriesCanBeCorrectedAndErased()
    {
        Acquaintance house;
        const QString id =
            house.run("memories", {house.id, "add", "likes", "quince"}).value[0]["id"].toVariant().toString();
        house.run("memories", {house.id, "edit", id, "medlar"});
        QCOMPARE(house.memories(), QStringList{"likes medlar"});
        QCOMPARE(house.run("memories", {house.id, "add", "birthday", "3/4"}).code, Reply::Refused);
        QCOMPARE(house.run("memories", {house.id, "add", "likes", QString(81, 'x')}).code, Reply::Refused);
        QCOMPARE(house.run("memories", {house.id, "erase", "999"}).code, Reply::Refused);
        QCOMPARE(house.run("memories", {house.id, "add", "days", "9"}).code, Reply::WrongUsage);
        house.run("memories", {house.id, "erase", "all"});
        QCOMPARE(house.memories(), QStringList());
    }

    void historyOffAndErasingCoverMemories()
    {
        Acquaintance house;
        house.say("I like quince");
        house.run("settings", {"history=false"});
        house.say("I like medlar");
        QCOMPARE(house.memories(), (QStringList{"likes medlar", "likes quince"}));
        house.invite("pip");
        QVERIFY(house.isOnDisk("quince") && !house.isOnDisk("medlar"));
        house.reopen();
        QCOMPARE(house.memories(), QStringList{"likes quince"});
        house.run("erase-history", {house.id});
        QCOMPARE(house.memories(), QStringList());
        QVERIFY(!house.isOnDisk("quince"));
    }

    void greetingsFitTheDay()
    {
        Acquaintance house;
        const QString first = house.greetingOn({2026, 4, 25});
        QVERIFY2(first.contains("Clover") && first.contains("desktop") && first.endsWith("call you?"),
                 qPrintable(first));
        house.say("Sam");
        house.say("My birthday is September 1st");
        QVERIFY(house.greetingOn({2026, 4, 26}).contains("morning", Qt::CaseInsensitive));
        QVERIFY(house.greetingOn(QDate(2026, 4, 26).addDays(111)).contains("111 days"));
        QVERIFY(house.say("did you miss me?").contains("111"));
        QVERIFY(house.greetingOn({2026, 9, 1}).contains("Happy birthday"));
        house.greetingOn({2026, 9, 7});
        QVERIFY(house.greetingOn({2026, 9, 8}).contains("Harvest festival"));
        house.run("settings", {"chatter=off"});
        QCOMPARE(house.greetingOn({2026, 9, 9}), "");
        QVERIFY(house.memories().contains("days 7"));
    }

    void noTwoCompanionsShareAGreetingOrAnIntroduction()
    {
        Household house;
        const Result<Repertoire> lines = Repertoire::load(house.scratch.folders().lines(), QLocale::English);
        QHash<QString, QString> speakers;
        QRandomGenerator random(1);
        for (const QString pet : {"daisy", "clover", "pip", "aria", "noah", "tabby", "smoky", "mochi"}) {
            Speaker speaker = speakerFor(*house.home, *house.home->findFriend(house.invite(pet)));
            for (int turn = 0; turn < 60; ++turn) {
                const QString line =
                    lines->lineOn(QStringList{"greeting", "who-are-you", "past"}[turn % 3], speaker, {}, random);
                QCOMPARE(line + ' ' + speakers.value(line, pet), line + ' ' + pet);
                speakers[line] = pet;
            }
        }
    }
};

QTEST_GUILESS_MAIN(MemoryTest)
#include "MemoryTest.moc"
