#include "support/Desk.h"
#include "support/Yard.h"

#include <QJsonArray>
#include <QTest>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// An imported pet whose manifest adds clips, in the view that the data row names.
struct Acrobat : Yard {
    Acrobat()
    {
        runningApp = shell.get();
        QCursor::setPos(0, 0);
        run("settings", {"wander=false", "weather=clear"});
        open(mode);
        actor = bringOn(import(writePet(scratch.path("dot"), actionsPet())));
        if (mode == Mode::Desktop)
            run("set", {"Dot", "place=desktop"});
        wait(3000);
        QVERIFY(eventually([this] { return bool(seen(Tint::Base)); }));
    }

    Sighting seen(Tint tint = Tint::Actions) const
    {
        if (window() == nullptr)
            return onScreen({}, tint);
        return lookFor(window()->grabWindow(), tint, mode == Mode::Yard ? QRect(0, 0, 740, 720) : QRect());
    }

    bool shows(int row, int column) const
    {
        return eventually([&] { return seen().cell == Cell{row, column}; });
    }

    Mode mode = fromName<Mode>(QTest::currentDataTag()).value_or(Mode::Yard);
    Actor* actor = nullptr;
};

void addViews()
{
    QTest::addColumn<bool>("unused");
    for (const char* view : {"yard", "mini", "desktop"})
        QTest::newRow(view) << true;
}

} // namespace

/// A pet's own clips and the yard's commands, through the whole app.
class ActTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void itSleepsAndBowsInItsOwnClips_data() { addViews(); }
    void itSleepsAndBowsInItsOwnClips()
    {
        Acrobat pet;
        QCOMPARE(pet.run("act", {"dot", "sleep"}).value,
                 QJsonValue({{"friend", pet.actor->id()}, {"name", "Dot"}, {"shown", true}, {"clip", "sleep"}}));
        QVERIFY(pet.shows(0, 0));
        pet.wait(900 + tickMs);
        QVERIFY(pet.shows(0, 1));

        if (pet.mode == Mode::Desktop) {
            chooseFromMenu(pet.seen().box.center(), 8);
        } else {
            pet.click("Ask");
            pet.click("Bow");
        }
        for (int frame = 0; frame < 3; ++frame, pet.wait(180 + tickMs / 2))
            QVERIFY(pet.shows(3, frame));
        QVERIFY(eventually([&] { return bool(pet.seen(Tint::Base)); }));
    }

    void itHangsFromThePointerByItsScruff_data() { addViews(); }
    void itHangsFromThePointerByItsScruff()
    {
        Acrobat pet;
        const QPoint start = pet.seen(Tint::Base).box.center();
        const QPoint end = start + QPoint(30, -60);
        if (pet.window() != nullptr) {
            QTest::mousePress(pet.window(), Qt::LeftButton, {}, start);
            QTest::mouseMove(pet.window(), end);
        } else {
            xdotool(moveTo(start) + "mousedown 1 sleep 0.1 " + moveTo(end));
        }
        QVERIFY(pet.shows(1, 0));
        const QRect art = pet.seen().box;
        const double scale = art.height() / static_cast<double>(ellipseInCell.height());
        const QPointF scruff = art.topLeft() + QPointF(scruffInCell - ellipseInCell.topLeft()) * scale;
        pet.window() != nullptr ? QTest::mouseRelease(pet.window(), Qt::LeftButton, {}, end)
                                : void(xdotool("mouseup 1"));
        QVERIFY(distanceBetween(scruff, end) < 4);
    }

    void whereGivesTheClipTheSurfaceAndTheBox_data()
    {
        QTest::addColumn<bool>("unused");
        QTest::newRow("desktop") << true;
    }

    void whereGivesTheClipTheSurfaceAndTheBox()
    {
        Acrobat pet;
        QCOMPARE(pet.run("act", {"Dot", "lie"}).value["clip"], "sit");
        QVERIFY(pet.shows(2, 0));
        const QJsonValue where = pet.run("where").value;
        const QJsonValue dot = where["friends"][0];
        QVERIFY(dot["clip"] == "sit" && dot["surface"] == "floor" && where["toys"] == QJsonArray());
        const QRect box(dot["box"][0].toInt(), dot["box"][1].toInt(), dot["box"][2].toInt(), dot["box"][3].toInt());
        const QRect seen = pet.seen().box;
        QVERIFY(box.adjusted(-2, -2, 2, 2).contains(seen) && seen.adjusted(-3, -3, 3, 3).contains(box));

        QVERIFY(pet.run("act", {"Dot", "climb"}).error.contains("no \"climb\" clip"));
        QVERIFY(pet.run("act", {"Dot", "juggle"}).error.contains("come, bow"));
        pet.run("hide");
        QCOMPARE(pet.run("act", {"Dot", "bow"}).value["shown"], false);
    }

    void aToyIsBroughtCarriedAndPutAway_data() { addViews(); }
    void aToyIsBroughtCarriedAndPutAway()
    {
        Acrobat pet;
        if (pet.mode == Mode::Desktop) {
            QCOMPARE(pet.run("toy", {"ball"}).value["name"], "Dot");
        } else {
            pet.click("Toys");
            pet.click("Ball");
        }
        pet.wait(6000);
        const auto ball = [&pet] {
            const QJsonValue toy = pet.run("where").value["toys"][0];
            return QPoint(toy["x"].toInt(), toy["y"].toInt());
        };
        QCOMPARE(pet.run("where").value["toys"][0]["kind"], "ball");
        const QPoint before = ball();
        if (pet.mode == Mode::Desktop) {
            xdotool(moveTo(before) + "mousedown 1 sleep 0.1 " + moveTo(before - QPoint(0, 200)));
            QTRY_COMPARE(ball(), before - QPoint(0, 200));
            xdotool("mouseup 1");
            QCOMPARE(pet.run("toy", {"away"}).code, 0);
        } else {
            pet.control("Ball")->forceActiveFocus();
            QTest::keyClick(pet.window(), Qt::Key_Up);
            QVERIFY(ball().y() < before.y());
            QTest::keyClick(pet.window(), Qt::Key_Delete);
        }
        QCOMPARE(pet.run("where").value["toys"], QJsonArray());
        QCOMPARE(pet.run("toy", {"kite"}).code, Reply::WrongUsage);
    }

    void aSnackIsEatenAndEarnsCloseness()
    {
        Yard yard;
        yard.runningApp = yard.shell.get();
        yard.open(Mode::Yard);
        const Actor* pip = yard.bringOn("pip");
        QCOMPARE(yard.run("feed", {"Pip", "cake"}).value["snack"], "cake");
        yard.wait(2000);
        QCOMPARE(pip->clip(), "eat");
        QCOMPARE(yard.home->friends()[0].closeness, 0);
        yard.wait(5000);
        QVERIFY(yard.home->friends()[0].closeness > 0);
        QCOMPARE(yard.run("feed", {"Nobody"}).code, Reply::Refused);
    }

    void anActWaitsForANewFriendsLook()
    {
        Yard yard;
        yard.runningApp = yard.shell.get();
        yard.open(Mode::Yard);
        yard.invite(yard.import(writePet(yard.scratch.path("dot"), actionsPet())));
        QCOMPARE(yard.run("act", {"Dot", "bow"}).value["clip"], "bow");
    }

    void theYardsPastimesHaveCommands()
    {
        Acrobat yard;
        QTRY_COMPARE(yard.run("garden").value[0]["growth"], "bloom");
        QVERIFY(yard.run("garden", {"pick", "1"}, {{"friend", "Dot"}}).value[0]["flower"].isNull());
        QCOMPARE(yard.home->friends()[0].closeness, 5);
        QVERIFY(yard.run("garden", {"sow", "1", "sunflower"}).error.contains("tulip"));
        QCOMPARE(yard.run("garden", {"sow", "9", "tulip"}).code, Reply::WrongUsage);
        QCOMPARE(yard.run("garden", {"sow", "1", "Pansy"}).value[0]["minutesLeft"], 240);
        QCOMPARE(yard.run("garden", {"water"}).value[0]["minutesLeft"], 120);
        QVERIFY(yard.run("garden", {"dig", "1"}).value[0]["flower"].isNull());

        QCOMPARE(yard.run("fish", {"start"}).value["state"], "going");
        QCOMPARE(yard.run("fish", {"reel"}).code, Reply::Refused);
        for (int step = 0; step < 300 && yard.run("fish").value["state"] != "biting"; ++step)
            yard.wait(100);
        const QJsonValue caught = yard.run("fish", {"reel"}).value;
        QCOMPARE(caught["new"], true);
        QCOMPARE(yard.run("album").value[0], QJsonValue({{"chapter", "fish"},
                                                         {"id", caught["id"]},
                                                         {"name", caught["name"]},
                                                         {"count", 1},
                                                         {"best", caught["length"]}}));
        yard.wait(2000);
        QCOMPARE(yard.run("fish", {"stop"}).value["state"], "off");

        yard.clock.wall = QDateTime(QDate(2026, 9, 8), QTime(12, 0));
        yard.wait(61'000);
        QTRY_COMPARE(yard.run("gift").value[0]["placed"], true);
        QCOMPARE(yard.run("gift", {"put-away", "pumpkin"}).value[0]["placed"], false);
        QCOMPARE(yard.run("gift", {"place", "pumpkin"}).value[0]["placed"], true);
        QVERIFY(yard.stage().lawn().isGrass(yard.home->keepsakes().gifts[0].spot.value_or(QPointF())));
    }
};

QTEST_MAIN(ActTest)
#include "ActTest.moc"
