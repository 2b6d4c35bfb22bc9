#include "farm/Flock.h"
#include "farm/Horses.h"
#include "farm/Record.h"
#include "farm/Stock.h"
#include "store/FarmTable.h"
#include "support/Yard.h"
#include "ui/farm/FarmVisit.h"

#include <QClipboard>
#include <QTcpServer>

using namespace petyard;
using namespace petyard::testing;

namespace {

struct Visit : Yard {
    Visit()
    {
        run("settings", {"weather=clear"});
        pip = bringOn("pip")->id();
        bringOn("clover");
        open(Mode::Yard);
    }

    QJsonValue farm(const QString& line) const { return run("farm", line.split(' ')).value; }
    FarmVisit* visit() const { return window()->findChild<FarmVisit*>(); }

    void enter(const QStringList& lines)
    {
        run("farm", {"open"}, {{"seed", "7"}});
        farmAll(lines);
        click("To the farm");
        wait(200);
    }

    /// A figure takes clicks once its sheet has decoded, and it may be on the move.
    void point(const QString& name)
    {
        wait(8000);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QTRY_VERIFY2(control(name) != nullptr && control(name)->width() > 0, qPrintable(name));
        click(name);
    }

    void press(const QStringList& names) const
    {
        for (const QString& name : names)
            click(name);
    }

    void farmAll(const QStringList& lines) const
    {
        for (const QString& line : lines)
            QVERIFY2(!farm(line).isNull(), qPrintable(line));
    }

    /// It also fills the purse.
    void change(const std::function<void(farm::Farm&)>& edit) const
    {
        const Result<SavedFarm> savedFarm = SavedFarm::open(*home);
        farm::Farm changed = **savedFarm->load();
        earn(changed, 9000, "a test");
        edit(changed);
        QVERIFY(saveFarmRecord(home->database(), toRecord(changed)));
        home->noteFarmChanged();
    }

    QString pip;
};

} // namespace

class FarmWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theGuidedFirstDayIsPlayedByPointing()
    {
        Visit yard;
        QVERIFY(yard.visit() == nullptr);
        yard.click("To the farm");
        QCOMPARE(yard.run("farm", {"status"}).code, Reply::Refused);
        for (const char* name : {"Open the farm", "Visit the stall", "120 coins: Hen"})
            yard.click(name);
        QCOMPARE(yard.farm("status")["coins"], 500);
        yard.click("Go ahead");
        const QString hen = yard.farm("pets")[2]["name"].toString();
        for (const QString& name : {"Pet " + hen, QString("Coop: open the door"), QString("Choose a cat or a dog"),
                                    QString("Choose: A dog"), QString("Go ahead")})
            yard.point(name);
        yard.point("Fill the bowl");
        QCOMPARE(yard.farm("status")["guide"]["id"], "end-day");
        yard.click("End the day");
        yard.farm("name " + hen + " <b>Dot");
        yard.point(yard.visit()->residents().first().use.label);
        QVERIFY(yard.control("Pet <b>Dot"));
        for (const char* name : {"Look in the store", "Sell all the produce", "Go ahead"})
            yard.click(name);
        QVERIFY(yard.farm("status")["guide"].isNull());
        QVERIFY(yard.farm("status")["coins"].toInt() > 380);

        yard.click("The yard");
        QTRY_VERIFY(yard.visit() == nullptr);
        QVERIFY(yard.stage().lawn().isShown());
    }

    void timeRunsOnlyWhileTheUserLetsIt()
    {
        Visit yard;
        yard.enter({"skip-guide"});
        const auto timeAfter = [&yard](Millis duration) {
            yard.wait(duration);
            return yard.farm("status")["time"].toString();
        };
        QCOMPARE(timeAfter(60'000), "06:00");
        yard.click("Let time run");
        QCOMPARE(timeAfter(60'000), "07:00");
        yard.click("Build: Silo");
        QCOMPARE(timeAfter(60'000), "07:00");
        yard.click("Not now");
        yard.window()->hide();
        QCOMPARE(timeAfter(60'000), "07:00");
        yard.open(Mode::Yard);
        QCOMPARE(timeAfter(780'000), "20:50");
        QCOMPARE(timeAfter(300'000), "22:00");
        yard.click("End the day");
        yard.click("The yard");
        QTRY_VERIFY(yard.visit() == nullptr);
        QCOMPARE(timeAfter(60'000), "06:00");
    }

    void aQuoteIsDroppedWhenTheFarmChangesAndARefusalSaysWhy()
    {
        Visit yard;
        yard.enter({"skip-guide"});
        yard.click("Build: Silo");
        yard.farm("buy cow");
        QVERIFY(yard.control("Go ahead") == nullptr);
        yard.click("Build: Silo");
        QVERIFY(yard.control("That costs 100 coins, and you have 50."));
    }

    void horsesAreKeptThroughThePanel()
    {
        Visit yard;
        yard.enter({"skip-guide"});
        yard.change([](farm::Farm&) {});
        for (const char* line :
             {"buy meal 40", "buy feed 150", "buy hat 2", "equip Pip hat", "equip Clover hat", "build cart"})
            yard.farm(line);

        yard.press({"Room for horses", "Study: Learning husbandry", "Go ahead"});
        yard.farm("end-day 6");
        yard.press({"Build: Paddock", "Go ahead", "The supplier's horses: 24", "Amber", "Birch", "Ask for a quote",
                    "Go ahead", "End the day", "End the day"});
        yard.point("Feed and water Amber");
        yard.press({"My Pets", "About Clover", "Groom", "Go ahead", "Herd", "About Amber", "Train", "Go ahead"});
        yard.farm("end-day 5");
        yard.press({"Road", "Plan a trip", "Amber", "Ask for a quote", "Go ahead"});
        QCOMPARE(yard.farm("roads")["trips"][0]["assisted"], true);
        yard.press({"End the day", "Road", "Repair", "Go ahead", "Herd", "About Amber", "Give a rest", "Go ahead"});
        yard.farm("end-day 2");
        yard.press({"Birch", "Go ahead", "Today", "Forecast"});
        QCOMPARE(yard.farm("herd")["projects"][0]["aim"], "breeding");
        QVERIFY(yard.control(yard.farm("forecast")[0]["name"].toString()));
    }

    void gearAndBagsAreKeptThroughThePanel()
    {
        Visit yard;
        yard.enter({"skip-guide", "activate Clover", "buy hat", "buy saddle", "buy meal 2"});
        for (const char* name : {"My Pets", "About Pip", "Put on: Straw hat", "Shown: Straw hat", "Pack: Meal"})
            yard.click(name);
        QVERIFY(yard.control("Put on: Saddle") == nullptr);
        const QJsonValue pip = yard.farm("pets Pip");
        QCOMPARE(pip["gear"][0]["effect"], true);
        QCOMPARE(pip["gear"][0]["display"], false);
        QCOMPARE(pip["bag"][0]["id"], "meal");
        yard.click("In use: Straw hat");
        QCOMPARE(yard.farm("pets Pip")["gear"][0]["effect"], false);

        const QJsonValue store = yard.farm("status")["store"];
        yard.click("Take off: Straw hat");
        yard.click("Unpack: Meal");
        QCOMPARE(yard.farm("status")["store"]["hat"], 1);
        QCOMPARE(yard.farm("status")["store"]["meal"], store["meal"].toInt() + 1);
    }

    void onlyMatesThatTheRulesAcceptAreOffered()
    {
        Visit yard;
        yard.enter({"skip-guide"});
        const Result<SavedFarm> savedFarm = SavedFarm::open(*yard.home);
        farm::Farm stud = **savedFarm->load();
        earn(stud, 9000, "a test");
        stud.built += {"paddock", "stable"};
        stud.hands.front().knowsHorses = true;
        const auto addHorse = [&stud](const QString& name, bool isMare, const QString& dam, const QString& sire) {
            farm::Animal horse = newAnimal(stud, *withId(stud.rules->kinds, "horse"), name);
            horse.coat = stud.rules->horses.coats.first();
            horse.age = stud.kindOf(horse).grownAt;
            horse.mare = isMare;
            horse.dam = dam;
            horse.sire = sire;
            takeIn(stud, horse, *freeHome(stud), "supplier");
            return stud.animals.emplace_back(horse).id;
        };
        const QString dam = addHorse("Dam", true, {}, {});
        const QString sire = addHorse("Sire", false, {}, {});
        addHorse("Son", false, dam, sire);
        addHorse("Stranger", false, {}, {});
        QVERIFY(saveFarmRecord(yard.home->database(), toRecord(stud)));
        yard.farm("wait 10");

        yard.click("Herd");
        yard.click("About Dam");
        for (const auto& [mate, isAccepted] : {std::pair("Sire", true), {"Son", false}, {"Stranger", true}}) {
            QCOMPARE(yard.run("farm", {"breed", "Dam", mate}, {{"quote", true}}).code == Reply::Success, isAccepted);
            QCOMPARE(yard.control(mate) != nullptr, isAccepted);
        }
        yard.click("Herd");
        yard.click("About Son");
        QVERIFY(yard.control("Dam") == nullptr);
        QVERIFY(yard.control("Dam and Son are close kin."));
    }

    void aNameThatIsBeingTypedIsKeptWhenItsPageGoes_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"Escape", "Today", "Visit the stall", "The yard"})
            QTest::newRow(way) << way;
    }

    void aNameThatIsBeingTypedIsKeptWhenItsPageGoes()
    {
        QFETCH(QString, way);
        Visit yard;
        yard.enter({"skip-guide", "buy hen", "name hen-25 Dot"});
        yard.click("My Pets");
        yard.click("About Dot");
        yard.type("Name", "Bean");
        if (way == "Escape") {
            QTest::keyClick(yard.window(), Qt::Key_Escape);
        } else {
            // Not `click`, which moves the focus first.
            const QQuickItem* target = yard.control(way);
            QVERIFY(target);
            QTest::mouseClick(yard.window(), Qt::LeftButton, {},
                              target->mapToScene(target->boundingRect().center()).toPoint());
        }
        QTRY_COMPARE(yard.farm("pets")[2]["name"], "Bean");
        QVERIFY(!yard.control("Name"));
    }

    void aNameFieldHoldsEightyCharactersOfAnyKind()
    {
        Visit yard;
        yard.enter({"skip-guide", "buy hen", "name hen-25 Dot"});
        yard.click("My Pets");
        yard.click("About Dot");
        yard.type("Name", "ab");
        QTest::keyClick(yard.window(), Qt::Key_Left);
        const QString farmer = "👩\u200D🌾";
        QGuiApplication::clipboard()->setText(farmer.repeated(90));
        QTest::keySequence(yard.window(), QKeySequence::Paste);
        QTest::keyClick(yard.window(), 'x');
        QTest::keyClick(yard.window(), Qt::Key_Return);
        QTRY_COMPARE(yard.farm("pets")[2]["name"], 'a' + farmer.repeated(78) + 'b');
    }

    void theAlmanacShowsTheOddsOfTheCommand()
    {
        Visit yard;
        yard.enter({"skip-guide"});
        yard.click("Almanac");
        const QString luck = QString::number(yard.farm("status")["luck"].toInt());
        const double bonus = yard.run("farm", {"odds"}, {{"friendship", "500"}, {"mood", "255"}, {"luck", luck}})
                                 .value["bonus"]
                                 .toDouble();
        for (const QString& name :
             QStringList{"Quality score: 0.633", "Large 73.5%", QString("Bonus %1%").arg(100 * bonus, 0, 'f', 1)})
            QVERIFY2(yard.control(name), qPrintable(name));
    }

    void friendsAreSeenAtTheirJobsAndLeaveOnTrips()
    {
        Visit yard;
        yard.enter({"skip-guide", "activate Clover", "buy hen", "buy meal 10"});
        const auto pip = [&yard] { return yard.stage().farmActor(yard.pip); };
        QVERIFY(pip() == nullptr);
        for (const char* name : {"My Pets", "About Pip", "Carer", "Go ahead"})
            yard.click(name);
        yard.farm("wait 150");
        QTRY_VERIFY(pip() != nullptr && yard.stage().farmActor("hen-25") != nullptr);
        yard.wait(12'000);
        const Actor& hen = *yard.stage().farmActor("hen-25");
        QVERIFY(distanceBetween(pip()->feet(), hen.destination()) < 2 * pip()->size() && pip()->feet().y() > 500);
        QVERIFY(hen.look().names().contains(hen.pose().clip));

        yard.farm("end-day 2");
        for (const char* name : {"The road to market", "Market", "Ask for a quote", "Go ahead"})
            yard.click(name);
        yard.farm("wait 30");
        yard.wait(15'000);
        QVERIFY(pip()->feet().x() > 1300);
        yard.click("Turn back: Market: Pip, Clover");
        yard.click("Go ahead");
        yard.farm("wait 30");
        yard.wait(2000);
        QVERIFY(pip()->feet().x() < 1100 && pip()->pose().facesLeft);
    }

    void anAnimalIsNamedAsItIsBoughtAndReturnConfirmsAQuote()
    {
        Visit yard;
        yard.enter({"skip-guide"});
        yard.press({"Visit the stall", "120 coins: Hen"});
        for (const char letter : QByteArray("Bean\r"))
            QTest::keyClick(yard.window(), letter);
        QCOMPARE(yard.farm("pets")[2]["name"], "Bean");
        yard.click("Build: Silo");
        QTest::keyClick(yard.window(), Qt::Key_Return);
        QCOMPARE(yard.farm("status")["built"][0], "silo");
        QTest::qWait(300);
        QTest::keyClick(yard.window(), Qt::Key_Return);
        QVERIFY(yard.control("The yard"));
    }

    void aFullHouseIsSeenFromWithinAndNobodyStandsInAHeap()
    {
        Visit yard;
        yard.enter({"skip-guide"});
        yard.change([](farm::Farm& farm) { farm.built += {"big-coop", "big-barn"}; });
        for (int pair = 0; pair < 10; ++pair)
            yard.farmAll({"buy duck", "buy goat"});
        const auto nearestTwo = [&yard] {
            QList<QPointF> feet;
            for (const plan::Resident& resident : yard.visit()->residents()) {
                if (!resident.isFriend &&
                    QTest::qWaitFor([&] { return yard.stage().farmActor(resident.id) != nullptr; }))
                    yard.wait(1500);
            }
            for (const plan::Resident& resident : yard.visit()->residents()) {
                if (!resident.isFriend)
                    feet.append(yard.stage().farmActor(resident.id)->feet());
            }
            double nearest = 1000;
            for (qsizetype one = 0; one < feet.size(); ++one) {
                for (qsizetype other = 0; other < one; ++other)
                    nearest = std::min(nearest, distanceBetween(feet[one], feet[other]));
            }
            return std::pair(feet.size(), nearest > 30);
        };
        QCOMPARE(nearestTwo(), std::pair(qsizetype{5}, true));
        yard.click("Barn: look inside");
        QCOMPARE(nearestTwo(), std::pair(qsizetype{10}, true));
        const QString last = yard.farm("pets")[21]["name"].toString();
        yard.point("Pet " + last);
        QCOMPARE(yard.farm("pets")[21]["petted"], true);
        QTest::keyClick(yard.window(), Qt::Key_Escape);
        yard.farmAll({"door coop open", "door barn open"});
        QCOMPARE(nearestTwo(), std::pair(qsizetype{20}, true));
    }

    void cropsMachinesRequestsAndOutingsArePlayedByPointing()
    {
        Visit yard;
        yard.enter({"skip-guide"});
        yard.change([](farm::Farm& farm) {
            gain(farm, "egg", 9, "a test");
            farm.board = {{"request-1", farm::Asker::Baker, "egg", 2, 99, farm::Stop::Home, 900}};
            farm.murkyDays = 1;
        });
        yard.press({"The board of requests", "Deliver: The baker would like Egg × 2.", "Plant a crop",
                    "20 coins: Turnip", "Clear the murky well", "Buildings", "600 coins: Mayonnaise maker", "Go ahead",
                    "Help to build: Mayonnaise maker", "The trail to the woods", "Go: Exploring", "Go ahead",
                    "End the day"});
        QVERIFY(yard.control("Requests") && yard.control("+99"));
        yard.point("Load: Mayonnaise maker");
        QVERIFY(!yard.control("+99"));
        for (int day = 0; day < 3; ++day) {
            yard.run("farm", {"water"});
            yard.click("End the day");
        }
        yard.point("Reap: Turnip");
        QCOMPARE(yard.farm("status")["store"]["mayonnaise"], 6);
        yard.press({"Goals", "Collection", "Fair", "Stall", "Sell back", "300 coins: Mayonnaise maker", "Go ahead",
                    "Start the farm over", "Go ahead"});
        QCOMPARE(yard.farm("status")["coins"], 500);
    }

    void whatComesHomeIsUsedInTheYard()
    {
        Visit yard;
        yard.enter({"skip-guide"});
        yard.change([](farm::Farm& farm) {
            gain(farm, "egg", 2, "a test");
            gain(farm, "cloth", 2, "a test");
        });
        yard.runningApp = yard.shell.get();
        QCOMPARE(yard.run("feed", {"Pip", "custard"}).error, "There is none left: Custard. It is made on the farm.");
        yard.press({"Stall", "For friends", "20 coins: Custard", "Go ahead", "4000 coins: Trampoline", "Go ahead",
                    "The yard"});
        QTRY_VERIFY(yard.visit() == nullptr);
        yard.press({"Toys", "Custard × 3"});
        QCOMPARE(yard.home->keepsakes().pantry.value(Snack::Custard), 2);
        const Actor& pip = *yard.stage().actor(yard.pip);
        const auto bounces = [&pip] { return pip.pose().clip == clips::jumping && pip.pose().anchorOffset.y() < -30; };
        for (int second = 0; second < 3600 && !bounces(); second += 4)
            yard.wait(4000);
        QVERIFY(bounces());
    }

    void aTradeAStewardAndAnEscortAreArrangedByPointing()
    {
        Visit yard;
        yard.enter({"skip-guide", "buy meal 20", "choose dog"});
        yard.change([](farm::Farm& farm) { gain(farm, "wool", 9, "a test"); });
        yard.press({"Road", "Neighbours", "Offer: Tawny", "Wool"});
        yard.type("Wool", "2");
        yard.type("Coins", "150");
        yard.press({"Ask for a quote", "Go ahead", "End the day", "End the day"});
        QCOMPARE(yard.farm("offers").toArray().last()["want"]["coins"], 150);
        QCOMPARE(yard.farm("offers").toArray().last()["state"], "done");

        yard.press({"Road", "Neighbours"});
        const QString theirs = yard.farm("offers")[0]["name"].toString();
        yard.press({"Accept: " + theirs, "Ask for a quote", "Go ahead"});
        QCOMPARE(yard.farm("offers")[0]["state"], "accepted");
        yard.press({"Call off: " + theirs, "Go ahead", "Steward", "Clover"});
        yard.type("Hay", "5");
        yard.press({"Ask for a quote", "Go ahead"});
        QVERIFY(yard.control("Allowed 500, spent 0"));

        const QString dog = yard.visit()->view().escorts.last().name;
        yard.press({"Do without a steward", "End the day", "Road", "Plan a trip", dog, "Ask for a quote", "Go ahead"});
        QVERIFY(yard.farm("roads")["trips"][0]["escort"].isString());
    }

    void aMarketIsHostedJoinedAndLeftByPointing()
    {
        Visit yard;
        if (!QFile::exists(yard.scratch.folders().marketProgram()))
            QSKIP("This build has no market server.");
        QTcpServer spare;
        QVERIFY(spare.listen(QHostAddress::LocalHost));
        const QString address = QString("127.0.0.1:%1").arg(spare.serverPort());
        spare.close();
        yard.enter({"skip-guide"});
        yard.press({"Road", "Neighbours", "Real friends"});
        yard.type("Address", address);
        yard.click("Open the market");
        QTRY_VERIFY(yard.control("The market is open at " + address + '.'));
        yard.click("New invitation");
        QTRY_VERIFY(yard.control("The new invitation"));
        yard.click("Invitation");
        QTest::keySequence(yard.window(), QKeySequence::Paste);
        yard.type("Your farm's name", "<b>Dell");
        yard.press({"Join", "Go ahead"});
        QTRY_VERIFY(yard.control("Real friends") && yard.control("Make an offer"));
        QVERIFY(yard.farm("depot")["inMarket"].toBool());
        yard.click("Real friends");
        QTRY_VERIFY(yard.control("New key: <b>Dell"));
        yard.click("Check the books");
        QTRY_VERIFY(yard.control("The depot, the books and the history agree."));
        yard.press({"Leave", "Go ahead"});
        QTRY_VERIFY(!yard.visit()->view().depot.inMarket);
        yard.click("Close the market");
        QTRY_VERIFY(yard.control("Open the market"));
    }

    void friendsDressForTheFarmsSeasonAndRideItsHorse()
    {
        Visit yard;
        yard.run("settings", {"season=winter"});
        yard.enter({"skip-guide", "buy saddle"});
        const Friend& pal = *yard.home->findFriend(yard.pip);
        QTRY_VERIFY(yard.stage().farmActor(yard.pip) != nullptr);
        const auto wears = [&](Season season) {
            const auto frames = yard.shell->app().looks().request(*yard.home->attire(pal, season));
            return frames && &(**frames)->look() == &yard.stage().farmActor(yard.pip)->look();
        };
        QVERIFY(wears(Season::Spring) && !wears(Season::Winter));

        yard.change([](farm::Farm& farm) {
            farm.built += {"paddock", "stable"};
            takeIn(farm, farm.animals.front(), farm::Spot::Paddock, "supplier");
            farm.animals.front().schooled = true;
        });
        yard.press({"Herd", "About Amber", "Put on: Saddle", "Move to: Stable", "Ride"});
        QTRY_VERIFY(yard.stage().farmActor("horse-1") != nullptr);
        QTest::mouseClick(yard.window(), Qt::LeftButton, {}, {640, 560});
        yard.wait(6000);
        QVERIFY(yard.stage().farmActor("horse-1")->feet().y() > 700);
        QCOMPARE(yard.stage().farmActor(yard.pip)->feet(), yard.stage().farmActor("horse-1")->feet());
    }
};

QTEST_MAIN(FarmWindowTest)
#include "FarmWindowTest.moc"
