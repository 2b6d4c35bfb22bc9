#include "support/Desk.h"
#include "support/Yard.h"
#include "ui/YardView.h"

#include <QCursor>
#include <QtMath>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// One friend of the generated pet, alone in the window or on the desktop back end that the data row names.
struct Solo : Yard {
    Solo() : Yard(QTest::currentDataTag())
    {
        const Mode mode = fromName<Mode>(QTest::currentDataTag()).value_or(Mode::Desktop);
        QCursor::setPos(0, 0);
        run("settings", {"wander=false", "weather=clear"});
        open(mode);
        actor = bringOn(import(writePet(scratch.path("dot"), wardrobePet())));
        if (mode == Mode::Desktop)
            run("set", {actor->id(), "place=desktop"});
        wait(3000);
        QVERIFY(eventually([this] { return seen().cell == cellOf(*actor); }));
    }

    /// In the window's coordinates, or the screen's.
    Sighting seen(Tint tint = Tint::Base) const
    {
        if (window() == nullptr)
            return onScreen(QRect(actor->feet().toPoint() - QPoint(100, 150), QSize(200, 200)), tint);
        // In the yard window, the part without the panel and its avatars.
        return lookFor(window()->grabWindow(), tint, window()->title() == "Petyard" ? QRect(0, 0, 740, 720) : QRect());
    }

    /// The X server shows a frame a moment after it was sent. The fake clock stands still meanwhile.
    bool shows(int row, int column) const
    {
        return QTest::qWaitFor([&] { return seen().cell == Cell{row, column}; }, 5000);
    }

    void pointAt(QPoint position)
    {
        window() != nullptr ? QTest::mouseMove(window(), position) : QCursor::setPos(position);
        // Its answer also means that the server has moved the pointer.
        QCursor::pos();
        wait(window() != nullptr ? tickMs : 800);
    }

    void press(QPoint position) const
    {
        window() != nullptr ? QTest::mousePress(window(), Qt::LeftButton, {}, position)
                            : void(xdotool(moveTo(position) + "mousedown 1 sleep 0.1"));
    }

    void dragTo(QPoint position) const
    {
        window() != nullptr ? QTest::mouseMove(window(), position) : void(xdotool(moveTo(position)));
    }

    void release(QPoint position) const
    {
        window() != nullptr ? QTest::mouseRelease(window(), Qt::LeftButton, {}, position)
                            : void(xdotool("mouseup 1 sleep 0.1"));
    }

    Actor* actor = nullptr;
};

void addModes()
{
    QTest::addColumn<bool>("unused");
    for (const char* mode : {"yard", "mini", "x11", "portable"})
        QTest::newRow(mode) << true;
}

} // namespace

class CellsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void eachStateShowsItsCellsOnTime_data() { addModes(); }
    void eachStateShowsItsCellsOnTime()
    {
        const QList<int> walk{120, 120, 120, 120, 120, 120, 120, 220};
        const QList<QList<int>> format{{280, 110, 110, 140, 140, 320},
                                       walk,
                                       walk,
                                       {140, 140, 140, 280},
                                       {140, 140, 140, 140, 280},
                                       {140, 140, 140, 140, 140, 140, 140, 240},
                                       {150, 150, 150, 150, 150, 260},
                                       {120, 120, 120, 120, 120, 220},
                                       {150, 150, 150, 150, 150, 280}};
        Solo solo;
        for (int row = 0; row < format.size(); ++row) {
            solo.stage().perform(solo.actor->id(), nameOf(static_cast<State>(row)));
            for (int column = 0; column < format[row].size(); ++column) {
                // A frame is up within one tick of its start, and stays to its last millisecond.
                solo.wait(tickMs);
                QVERIFY(solo.shows(row, column));
                solo.wait(format[row][column] - tickMs - 1);
                QVERIFY(solo.shows(row, column));
                solo.wait(1);
            }
            solo.wait(tickMs);
            QVERIFY(solo.shows(0, 0));
        }
    }

    void eachGazeFollowsThePointer_data() { addModes(); }
    void eachGazeFollowsThePointer()
    {
        Solo solo;
        const QRect body = solo.seen().box;
        const QPointF eyes(body.left() + body.width() / 2.0, body.top() + body.height() / 3.0);
        for (int gaze = 0; gaze < 16; ++gaze) {
            const double angle = qDegreesToRadians(gaze * 22.5);
            solo.pointAt((eyes + QPointF(std::sin(angle), -std::cos(angle)) * body.height() * 0.6).toPoint());
            QVERIFY(solo.shows(9 + gaze / 8, gaze % 8));
        }
        solo.wait(2000);
        QTRY_COMPARE(solo.seen().cell.row, 0);
    }

    void theArtStandsOnItsFeet_data() { addModes(); }
    void theArtStandsOnItsFeet()
    {
        Solo solo;
        const QRect body = solo.seen().box;
        QPointF feet = solo.actor->feet();
        if (const auto* view = solo.window() != nullptr ? solo.window()->findChild<YardView*>() : nullptr)
            feet = view->mapToScene((feet - view->area().topLeft()) * view->zoom());
        else
            QCOMPARE(feet.y(), screenshot().height());
        QVERIFY2(distanceBetween(feet, {body.center().x() + 0.5, body.bottom() + 1.0}) <= 2.5,
                 "the ellipse's lowest point");
    }

    void theBodyTakesAPatAndClearPixelsDoNot_data() { addModes(); }
    void theBodyTakesAPatAndClearPixelsDoNot()
    {
        Solo solo;
        const QRect body = solo.seen().box;
        solo.press(body.topLeft() + QPoint(2, 2));
        solo.release(body.topLeft() + QPoint(2, 2));
        QCOMPARE(solo.actor->doing(), Doing::Resting);
        solo.press(body.center());
        solo.release(body.center());
        QVERIFY(solo.shows(3, 0));
    }

    void aDragCarriesAndIsRemembered_data() { addModes(); }
    void aDragCarriesAndIsRemembered()
    {
        Solo solo;
        const QPoint start = solo.seen().box.center();
        const QPoint end = start + QPoint(-30, -6);
        solo.press(start);
        solo.dragTo(end);
        // Until it has stopped swinging.
        QVERIFY(eventually([&] {
            solo.wait(500);
            return (solo.seen().box.center() - end).manhattanLength() <= 2;
        }));
        QCOMPARE(solo.seen().cell.row, 0);
        solo.release(end);
        QTRY_COMPARE(solo.actor->doing(), Doing::Resting);
        QTRY_COMPARE(solo.home->friends()[0].spots.value(solo.actor->place()), solo.actor->feet());
    }

    void whatIsWornChangesLive_data() { addModes(); }
    void whatIsWornChangesLive()
    {
        Solo solo;
        solo.run("settings", {"season=winter"});
        QVERIFY(solo.seen(Tint::Base));
        QTRY_VERIFY(solo.seen(Tint::Winter));
        solo.run("set", {solo.actor->id(), "visualStyle=realistic"});
        QTRY_VERIFY(solo.seen(Tint::RealWinter));
        solo.run("set", {solo.actor->id(), "outfit=spring"});
        QTRY_VERIFY(solo.seen(Tint::Real));
        // A crisp edge has no blended pixels, so more are of the sheet's own colour.
        const int smooth = solo.seen(Tint::Real).pixels;
        solo.run("set", {solo.actor->id(), "pixelArt=true"});
        QTRY_VERIFY(solo.seen(Tint::Real).pixels > smooth);
    }
};

QTEST_MAIN(CellsTest)
#include "CellsTest.moc"
