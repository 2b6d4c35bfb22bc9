#include "support/Yard.h"
#include "ui/YardView.h"

#include <QCursor>
#include <QScreen>
#include <QtMath>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// One friend of the generated pet, alone in the mode that the data row names.
struct Solo : Yard {
    Solo()
    {
        const Mode mode = *fromName<Mode>(QTest::currentDataTag());
        QCursor::setPos(0, 0);
        run("settings", {"wander=false"});
        open(mode);
        actor = bringOn(import(writePet(scratch.path("dot"), wardrobePet())));
        if (mode == Mode::Desktop)
            run("set", {actor->id(), "place=desktop"});
        shown = mode == Mode::Desktop ? windowTitled("Petyard friend: Dot") : window();
        if (shown == nullptr || !QTest::qWaitForWindowExposed(shown))
            qFatal("The friend has no window");
        wait(3000);
    }

    Sighting seen(Tint tint = Tint::Base) const
    {
        // In the yard window, the part without the panel and its avatars.
        return lookFor(shown->grabWindow(), tint, shown->title() == "Petyard" ? QRect(0, 0, 740, 720) : QRect());
    }

    void pointAt(QPoint position)
    {
        if (shown == window())
            QTest::mouseMove(shown, position);
        else
            QCursor::setPos(shown->mapToGlobal(position));
        stage().tick();
    }

    Actor* actor = nullptr;
    QQuickWindow* shown = nullptr;
};

void addModes()
{
    QTest::addColumn<bool>("unused");
    for (const char* mode : {"yard", "mini", "desktop"})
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
            solo.stage().perform(solo.actor->id(), static_cast<State>(row));
            for (int column = 0; column < format[row].size(); ++column) {
                // A frame is up within one tick of its start, and stays to its last millisecond.
                const QString expected = QString("%1,%2").arg(row).arg(column);
                solo.wait(tickMs);
                QCOMPARE(solo.seen().where(), expected);
                solo.wait(format[row][column] - tickMs - 1);
                QCOMPARE(solo.seen().where(), expected);
                solo.wait(1);
            }
            solo.wait(tickMs);
            QCOMPARE(solo.seen().where(), "0,0");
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
            QCOMPARE(solo.seen().where(), QString("%1,%2").arg(9 + gaze / 8).arg(gaze % 8));
        }
        solo.wait(2000);
        QCOMPARE(solo.seen().cell.row, 0);
    }

    void theArtStandsOnItsFeet_data() { addModes(); }
    void theArtStandsOnItsFeet()
    {
        Solo solo;
        const QRect body = solo.seen().box;
        QPointF feet = solo.actor->feet() - solo.shown->position();
        if (const auto* view = solo.shown->findChild<YardView*>())
            feet = view->mapToScene((solo.actor->feet() - view->area().topLeft()) * view->zoom());
        else
            QCOMPARE(solo.actor->feet().y(), solo.shown->screen()->availableGeometry().height());
        QVERIFY2(distanceBetween(feet, {body.center().x() + 0.5, body.bottom() + 1.0}) <= 2.5,
                 "the ellipse's lowest point");
    }

    void theBodyTakesAPatAndClearPixelsDoNot_data() { addModes(); }
    void theBodyTakesAPatAndClearPixelsDoNot()
    {
        Solo solo;
        const QRect body = solo.seen().box;
        QTest::mouseClick(solo.shown, Qt::LeftButton, {}, body.topLeft() + QPoint(2, 2));
        QCOMPARE(solo.actor->doing(), Actor::Doing::Resting);
        QTest::mouseClick(solo.shown, Qt::LeftButton, {}, body.center());
        QCOMPARE(solo.seen().where(), "3,0");
    }

    void aDragCarriesAndIsRemembered_data() { addModes(); }
    void aDragCarriesAndIsRemembered()
    {
        Solo solo;
        const auto onScreen = [&solo] { return solo.seen().box.center() + solo.shown->position(); };
        const QPoint start = onScreen();
        const QPoint pull(-30, -6);
        QTest::mousePress(solo.shown, Qt::LeftButton, {}, solo.seen().box.center());
        QTest::mouseMove(solo.shown, solo.seen().box.center() + pull);
        QTRY_VERIFY((onScreen() - start - pull).manhattanLength() <= 2);
        QCOMPARE(solo.seen().cell.row, 2);
        QTest::mouseRelease(solo.shown, Qt::LeftButton, {}, solo.seen().box.center());
        QCOMPARE(solo.actor->doing(), Actor::Doing::Resting);
        QTRY_COMPARE(solo.home->friends()[0].spots.value(solo.actor->place()), solo.actor->feet());
    }

    void seasonAndStyleChangeLive_data() { addModes(); }
    void seasonAndStyleChangeLive()
    {
        Solo solo;
        solo.run("settings", {"season=winter"});
        QVERIFY(solo.seen(Tint::Base));
        QTRY_VERIFY(solo.seen(Tint::Winter));
        solo.run("set", {solo.actor->id(), "visualStyle=realistic"});
        QTRY_VERIFY(solo.seen(Tint::RealWinter));
    }
};

QTEST_MAIN(CellsTest)
#include "CellsTest.moc"
