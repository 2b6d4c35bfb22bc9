#include "stage/behaviours/Snacking.h"
#include "support/Desk.h"
#include "support/Yard.h"

#include <QSignalSpy>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// The yard on a clear spring day, with one generated friend. The row "keyboard, reduced motion" plays it so.
struct Afternoon : Yard {
    Afternoon()
    {
        run("settings", {"weather=clear", "wander=false", byKeyboard ? "reducedMotion=true" : "reducedMotion=false"});
        actor = bringOn(import(writePet(scratch.path("dot"))));
        open(Mode::Yard);
        QVERIFY(QTest::qWaitForWindowActive(window()));
        QTRY_VERIFY(!home->keepsakes().plants.isEmpty());
    }

    /// By Tab alone, from wherever the focus is.
    void tabTo(const QString& name) const
    {
        const QQuickItem* wanted = control(name);
        QVERIFY2(wanted != nullptr, qPrintable(name));
        for (int presses = 0; presses < 80 && !wanted->hasActiveFocus(); ++presses)
            QTest::keyClick(window(), Qt::Key_Tab);
        QVERIFY2(wanted->hasActiveFocus(), qPrintable(name));
    }

    void press(const QString& name) const
    {
        if (!byKeyboard)
            return click(name);
        tabTo(name);
        QTest::keyClick(window(), Qt::Key_Space);
    }

    bool comesTo(const std::function<bool()>& holds)
    {
        for (int step = 0; step < 600 && !holds(); ++step)
            wait(100);
        return holds();
    }

    int found(Chapter chapter) const
    {
        int count = 0;
        for (const auto& [key, entry] : home->keepsakes().album.asKeyValueRange())
            count += key.first == chapter ? entry.count : 0;
        return count;
    }

    int closeness() const { return home->friends()[0].closeness; }

    /// Waits for the painting, which is decoded on a worker, to differ from the last one.
    QImage nextSky(const QImage& last) const
    {
        QImage sky;
        const auto isNew = [&] {
            sky = window()->grabWindow().copy(30, 150, 690, 190);
            return sky != last && sky.pixel(5, 5) != sky.pixel(600, 180);
        };
        return eventually(isNew) ? sky : QImage();
    }

    bool byKeyboard = QByteArray(QTest::currentDataTag()).startsWith("keyboard");
    Actor* actor = nullptr;
};

void addWays()
{
    QTest::addColumn<bool>("unused");
    QTest::newRow("mouse") << true;
    QTest::newRow("keyboard, reduced motion") << true;
}

} // namespace

class PastimesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void aFishIsReeledInOnlyWhileItBites_data() { addWays(); }
    void aFishIsReeledInOnlyWhileItBites()
    {
        Afternoon yard;
        PastimesView& fishing = *yard.shell->app().pastimes();
        yard.press("Fish");
        QVERIFY(yard.comesTo([&] { return fishing.isCast(); }));
        QCOMPARE(yard.actor->pose().prop, Prop::Rod);
        fishing.reelIn();
        QVERIFY(yard.comesTo([&] { return fishing.isBiting(); }));
        yard.wait(4100);
        QCOMPARE(fishing.isBiting(), yard.byKeyboard);
        if (!yard.byKeyboard) {
            // A press that was meant for the bite does not end the fishing.
            yard.press("Stop");
            QVERIFY(yard.comesTo([&] { return fishing.isBiting(); }));
        }
        QCOMPARE(yard.found(Chapter::Fish), 0);
        yard.press("Reel in");
        QCOMPARE(yard.found(Chapter::Fish), 1);
        QCOMPARE(yard.closeness(), 3);
        yard.wait(2500);
        yard.press("Stop");
        QVERIFY(yard.comesTo([&] { return yard.stage().lawn().isGrass(yard.actor->feet()); }) && yard.control("Fish"));

        yard.press("Album");
        const Species* fish = yard.home->catalog().find(Chapter::Fish, yard.home->keepsakes().album.firstKey().second);
        QVERIFY(yard.control(fish->name) && yard.control("1 of 14 found"));
        yard.press("Bugs");
        QVERIFY(yard.control(yard.home->catalog().chapter(Chapter::Bugs).first().hint));
    }

    void aBugComesAndIsNetted_data() { addWays(); }
    void aBugComesAndIsNetted()
    {
        Afternoon yard;
        yard.wait(40'000);
        for (int tries = 0; tries < 2; ++tries)
            yard.comesTo([&] { return !yard.shell->app().pastimes()->bugPicture().isEmpty(); });
        QVERIFY(yard.control("A bug"));
        for (int swings = 0; swings < 2 && yard.found(Chapter::Bugs) == 0; ++swings) {
            yard.byKeyboard ? yard.press("Net") : yard.click("A bug");
            QCOMPARE(yard.actor->pose().prop, Prop::Net);
            QVERIFY(yard.comesTo([&] { return !yard.actor->isOnOuting(); }));
        }
        QVERIFY(yard.found(Chapter::Bugs) == 1 && yard.closeness() == 3 && !yard.control("A bug"));
        yard.run("settings", {"weather=rain"});
        yard.press("Net");
        QVERIFY(yard.control("The bugs are all hiding from the rain."));
    }

    void theBedIsSownWateredAndPicked_data() { addWays(); }
    void theBedIsSownWateredAndPicked()
    {
        Afternoon yard;
        for (const char* name : {"Garden", "Sow plot 6", "Sow Pansy"})
            yard.press(name);
        QVERIFY(yard.control("Dry · 4 h to go"));
        yard.press("Water");
        QVERIFY(yard.comesTo([&] { return yard.actor->pose().prop == Prop::Can; }));
        QVERIFY(yard.control("2 h to go") && yard.closeness() == 3 && !yard.control("Pick plot 6"));
        // As after a suspend.
        yard.clock.wall = yard.clock.wall.addSecs(qint64{2} * 3600);
        yard.wait(61'000);
        yard.press("Pick plot 6");
        QVERIFY(yard.control("Pansy: new in the album!") && yard.control("Sow plot 6"));
        QCOMPARE(yard.closeness(), 8);
    }

    void friendsComeForATreatAndPatsAndCompanyCount_data() { addWays(); }
    void friendsComeForATreatAndPatsAndCompanyCount()
    {
        Afternoon yard;
        const Actor* second = yard.bringOn("pip");
        yard.press("Treat");
        QVERIFY(second->running<behaviours::Snacking>());
        QVERIFY(yard.comesTo([&] { return !yard.shell->app().pastimes()->isServed(); }));
        // Biscuits are Pip's favourite.
        QVERIFY(yard.closeness() == 2 && yard.home->friends()[1].closeness == 4);
        QVERIFY(distanceBetween(yard.actor->feet(), second->feet()) < 200);

        Friend nearly = yard.home->friends()[0];
        nearly.closeness = 59;
        QVERIFY(yard.home->save({nearly}));
        yard.press("Dot");
        QTRY_VERIFY(yard.control("You and Dot have grown closer"));
        for (int minutes = 0; minutes < 10; ++minutes) {
            yard.wait(60'000);
            QCoreApplication::processEvents();
        }
        QCOMPARE(yard.closeness(), 62);
    }

    void aFestivalsGiftIsPlacedMovedAndPutAway_data() { addWays(); }
    void aFestivalsGiftIsPlacedMovedAndPutAway()
    {
        Afternoon yard;
        const auto spot = [&yard] { return yard.home->keepsakes().gifts.value(0).spot; };
        yard.clock.wall = QDateTime(QDate(2026, 9, 7), QTime(23, 59, 30));
        yard.wait(61'000);
        QTRY_VERIFY(yard.control("Harvest festival: a gift for the yard"));
        const QPointF start = spot().value_or(QPointF());
        if (yard.byKeyboard) {
            yard.tabTo("Pumpkin");
            QTest::keyClick(yard.window(), Qt::Key_Right);
            QTest::keyClick(yard.window(), Qt::Key_Down);
        } else {
            const QQuickItem* gift = yard.control("Pumpkin");
            const QPoint middle = gift->mapToScene(gift->boundingRect().center()).toPoint();
            QTest::mousePress(yard.window(), Qt::LeftButton, {}, middle);
            QTest::mouseMove(yard.window(), middle + QPoint(17, 12));
            QTest::mouseRelease(yard.window(), Qt::LeftButton, {}, middle + QPoint(17, 12));
        }
        QVERIFY(distanceBetween(spot().value_or(QPointF()), start + QPointF(24, 16)) < 2);
        yard.press("Garden");
        yard.press("Put away Pumpkin");
        QVERIFY(!spot());
        yard.press("Place Pumpkin");
        QVERIFY(spot() && yard.home->keepsakes().gifts.size() == 1);
    }

    void aFriendSnoresAtNight_data() { addWays(); }
    void aFriendSnoresAtNight()
    {
        Afternoon yard;
        yard.run("settings", {"timeOfDay=night"});
        QVERIFY(yard.comesTo([&] { return yard.actor->pose().snores == 3; }));
        // The colour of the z's, which the night's light leaves alone.
        const QImage seen = yard.window()->grabWindow().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(seen.constBits());
        QVERIFY(std::count(pixels, pixels + qsizetype{seen.width()} * seen.height(), qRgb(0x5f, 0x6b, 0xb0)) > 100);
    }

    void aPhotoHasTheFriendAndNoControls_data() { addWays(); }
    void aPhotoHasTheFriendAndNoControls()
    {
        Afternoon yard;
        QVERIFY(!yard.nextSky({}).isNull());
        QSignalSpy news(&yard.shell->app(), &App::news);
        for (int count = 1; count <= 2; ++count) {
            yard.press("Photo");
            QVERIFY(eventually([&] { return news.size() == count; }));
        }
        QCOMPARE(filesBelow(yard.scratch.path("Pictures/Petyard")),
                 (QStringList{"2026-04-25 12.00.00 2.png", "2026-04-25 12.00.00.png"}));
        const QImage photo(news[0][1].toString());
        QVERIFY(lookFor(photo));
        const QColor underTheBar = photo.pixelColor(photo.width() / 2 - 150, photo.height() - 16);
        QVERIFY(underTheBar.green() > underTheBar.blue() + 30);
    }

    void everySceneWeatherAndFestivalLooksItsOwn_data()
    {
        QTest::addColumn<bool>("unused");
        QTest::newRow("keyboard, reduced motion") << true;
    }
    void everySceneWeatherAndFestivalLooksItsOwn()
    {
        Afternoon yard;
        QSignalSpy problems(&yard.shell->app(), &App::problem);
        yard.run("dismiss", {"Dot"});
        yard.bringOn("clover");
        yard.run("set", {"Clover", "place=desktop"});
        yard.run("hide");
        QImage sky = yard.nextSky({});
        const auto changes = [&](const QStringList& settings) {
            yard.run("settings", settings);
            yard.wait(61'000);
            return !(sky = yard.nextSky(sky)).isNull();
        };
        yard.press("Scene: Spring day");
        yard.press("Rain");
        QTest::keyClick(yard.window(), Qt::Key_Escape);
        QVERIFY(!yard.control("Rain") && yard.home->scenery().weather == Weather::Rain);
        QVERIFY(changes({}) && changes({"weather=snow"}) && changes({"weather=clear"}));
        for (const QString& season : namesOf<Season>()) {
            for (const char* time : {"night", "evening", "day"})
                QVERIFY(changes({"season=" + season, QString("timeOfDay=") + time}));
        }
        for (const QDate day :
             {QDate(2027, 1, 1), QDate(2027, 4, 1), QDate(2027, 8, 1), QDate(2027, 10, 1), QDate(2027, 12, 24)}) {
            yard.clock.wall.setDate(day);
            // At first only the festival differs.
            for (const char* time : {"day", "night", "evening", "day"})
                QVERIFY(changes({QString("timeOfDay=") + time}));
        }
        QCOMPARE(problems.size(), 0);
    }
};

QTEST_MAIN(PastimesTest)
#include "PastimesTest.moc"
