#include "support/Yard.h"
#include "ui/YardView.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace petyard;
using namespace petyard::testing;

namespace {

struct Visit : Yard {
    Visit() : Yard("portable")
    {
        run("settings", {"weather=clear", "chatter=seldom"});
        open(Mode::Yard);
        clover = bringOn("clover");
        pass(500);
        click("Show the panel");
    }

    /// With the queued calls that follow each tick.
    void pass(Millis duration)
    {
        letTimePass(clock, stage(), duration, [] { QCoreApplication::sendPostedEvents(); });
        QCoreApplication::sendPostedEvents();
    }

    bool passUntil(const std::function<bool()>& holds)
    {
        for (int step = 0; step < 400 && !holds(); ++step)
            pass(200);
        return holds();
    }

    void clickPainting(QPointF spot) const
    {
        const auto* view = window()->findChild<YardView*>();
        window()->grabWindow();
        QTest::mouseClick(window(), Qt::LeftButton, {},
                          view->mapToScene((spot - view->area().topLeft()) * view->zoom()).toPoint());
    }

    bool nextMorning()
    {
        const qsizetype before = home->keepsakes().surprises.size();
        clock.wall = {clock.wall.date().addDays(1), QTime(9, 0)};
        return passUntil([&] { return home->keepsakes().surprises.size() > before; });
    }

    const Landmarks& landmarks() const { return stage().lawn().landmarks(); }
    QString id() const { return clover->id(); }

    Actor* clover = nullptr;
};

} // namespace

class CompanyTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void theFirstHelloAsksANameThatCanBeSeenAndErased()
    {
        Visit yard;
        QVERIFY(yard.clover->speech().endsWith("What shall I call you?"));
        yard.click(yard.clover->speech());
        QTRY_VERIFY(yard.control("What can you do?") != nullptr);
        yard.type("Message", "Sam");
        QTest::keyClick(yard.window(), Qt::Key_Return);
        QTRY_VERIFY(yard.clover->speech().contains("Sam"));
        yard.click("Edit friend");
        yard.click("Memories");
        yard.type("Your name", "Samira");
        QTest::keyClick(yard.window(), Qt::Key_Return);
        QTRY_VERIFY(yard.control("Erase Your name: Samira") != nullptr);
        yard.click("Erase Your name: Samira");
        QCOMPARE(yard.run("memories", {yard.id()}).value.toArray().size(), 1);
    }

    void friendsWhoComeOnOneByOneGreetOnlyOnce()
    {
        Visit yard;
        const QString pip = yard.bringOn("pip")->id();
        yard.pass(30'000);
        yard.run("set", {pip, "place=desktop"});
        yard.run("hide");
        QVERIFY(yard.nextMorning());
        QVERIFY(!yard.clover->speech().isEmpty());
        yard.run("set", {pip, "place=yard"});
        yard.pass(1000);
        QCOMPARE(yard.home->findFriend(pip)->seenOn, yard.clock.wall.date());
        QCOMPARE(yard.stage().actor(pip)->speech(), "");
    }

    void requestsInChatAreCarriedOut()
    {
        Visit yard;
        yard.runningApp = yard.shell.get();
        yard.run("chat", {yard.id(), "please sit down"});
        QVERIFY(yard.passUntil([&] { return yard.clover->clip() == "sit"; }));
        QVERIFY(yard.run("chat", {yard.id(), "what are you doing?"}).value["text"].toString().contains("Sitting"));
        yard.run("chat", {yard.id(), "let's go fishing"});
        QVERIFY(yard.passUntil([&] { return yard.shell->yard().line() == YardPlay::Line::Biting; }));
        yard.clickPainting({1090, 690});
        yard.pass(200);
        QVERIFY(yard.clover->pose().trophy.startsWith("fish-"));
        QCOMPARE(yard.clover->pose().gain, 3);
    }

    void eachDayBringsSomethingToOpenInTheWindow()
    {
        Visit yard;
        yard.run("settings", {"wander=false"});
        yard.click("Today");
        yard.click("Open");
        QVERIFY(yard.home->keepsakes().surprises.last().isDone);

        QVERIFY(yard.nextMorning());
        yard.click("Dig here");
        QVERIFY(yard.passUntil([&] { return !yard.home->keepsakes().gifts.isEmpty(); }));
        QVERIFY(yard.home->catalog().gift(yard.home->keepsakes().gifts.last().kind)->isTree);

        QVERIFY(yard.nextMorning());
        QCOMPARE(yard.home->keepsakes().surprises.last().kind, Surprise::Kind::Wish);

        QVERIFY(yard.nextMorning());
        yard.click("Greet");
        QVERIFY(yard.run("memories", {yard.id()}).value[0]["what"].toString().startsWith("visitor-"));
    }

    void thePaintingAnswers()
    {
        Visit yard;
        yard.pass(20'000);
        yard.click("Have a swing");
        QVERIFY(yard.passUntil([&] { return yard.clover->pose().sway != 0; }));
        yard.clickPainting({448, 676});
        QVERIFY(yard.passUntil([&] { return yard.clover->pose().prop == Prop::Can; }));
        yard.clickPainting({1090, 690});
        QVERIFY(yard.shell->yard().line() != YardPlay::Line::Off);
        yard.shell->yard().stopFishing();
        yard.clock.wall.setTime({23, 0});
        QVERIFY(yard.passUntil([&] { return yard.clover->pose().isIndoors; }) ||
                yard.passUntil([&] { return yard.clover->pose().isIndoors; }));
        QCOMPARE(yard.clover->feet(), yard.landmarks().door);
        yard.click("Knock");
        yard.pass(200);
        QVERIFY(!yard.clover->pose().isIndoors);
    }

    void newYearIsSeenInAndAGoodbyeEndsAtTheGate()
    {
        Visit yard;
        yard.clock.wall = {QDate(2026, 12, 31), QTime(23, 58)};
        yard.pass(70'000);
        QVERIFY(yard.passUntil([&] { return yard.clover->speech().contains("New Year"); }));
        QCOMPARE(yard.clock.wall.date().year(), 2027);
        yard.pass(3000);
        const QString id = yard.id();
        yard.run("dismiss", {id});
        QPointF last;
        QVERIFY(yard.passUntil([&] {
            const Actor* leaver = yard.stage().actor(id);
            last = leaver != nullptr ? leaver->feet() : last;
            return leaver == nullptr;
        }));
        QCOMPARE(last, yard.landmarks().gate);
    }

    void aPhotoGoesIntoTheAlbumAndCanBeCopied()
    {
        Visit yard;
        yard.click("Album");
        yard.click("Photos");
        yard.click("Photo");
        QTRY_VERIFY(yard.control("Copy") != nullptr);
        yard.click("Copy");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), yard.window()->findChild<YardView*>()->size().toSize());
    }

    void withEveryoneOutTheYardCallsOneHome()
    {
        Visit yard;
        yard.run("set", {yard.id(), "place=desktop"});
        yard.run("hide");
        yard.click("Show");
        QVERIFY(!yard.stage().manners().hidden);
        yard.click("Call Clover home");
        QCOMPARE(yard.clover->place(), Place::Yard);
    }

    void theLanguageChangesAtOnce()
    {
        Visit yard;
        yard.click("Settings");
        yard.click("日本語");
        QVERIFY(yard.control("設定") != nullptr);
        QVERIFY(yard.run("chat", {yard.id(), "好きなおやつは？"}).value["text"].toString().contains("おにぎり"));
        yard.click("English");
        QVERIFY(yard.control("Settings") != nullptr);
    }
};

QTEST_MAIN(CompanyTest)
#include "CompanyTest.moc"
