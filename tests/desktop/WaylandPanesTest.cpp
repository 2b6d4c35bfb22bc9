#include "desktop/Sway.h"
#include "overlay/wayland/WaylandOverlay.h"

#include <QAbstractEventDispatcher>
#include <QSignalSpy>
#include <QThread>

using namespace petyard;
using namespace petyard::testing;

namespace {

QImage square(QColor colour, int side = 60)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(colour);
    return image;
}

/// Any resampling turns it grey.
QImage chequers(QSize size, double scale)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            image.setPixelColor(x, y, (x + y) % 2 == 0 ? Qt::red : Qt::green);
    }
    image.setDevicePixelRatio(scale);
    return image;
}

qsizetype openFiles()
{
    return QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size();
}

} // namespace

/// The Wayland back end in this process, against a real compositor.
class WaylandPanesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY2(qEnvironmentVariableIsSet("PETYARD_TEST_DISPLAY"), "It takes over the mouse: run it through ctest.");
    }

    void aStaleDisplayGivesNoOverlay()
    {
        const Scratch scratch;
        QVERIFY(!connectWayland());
        qputenv("WAYLAND_DISPLAY", QFile::encodeName(scratch.path("gone")));
        QVERIFY(!connectWayland());
    }

    void slidesKeepEveryPixel()
    {
        const Scratch scratch;
        const Sway sway;
        const auto overlay = connectWayland();
        QVERIFY(overlay);
        const auto pane = overlay->createPane(Pane::Role::Friend);
        for (const double scale : {1.0, 1.25, 2.0}) {
            QVERIFY(sway.run(QString("output X11-1 scale %1").arg(scale)));
            const QRectF area({}, QSizeF(Sway::outputPixels) / scale);
            QTRY_VERIFY_WITH_TIMEOUT(overlay->senses().screens().monitors == QList<Monitor>({{area, area, scale}}),
                                     patienceMs);
            QImage image = chequers({101, 67}, scale);
            const SharedSlide slide = overlay->upload(image);
            image = image.convertToFormat(QImage::Format_RGB32);
            for (const QPointF position : {QPointF(40, 40), QPointF(61.4, 93), QPointF(130, 51)}) {
                pane->show(slide, position);
                overlay->flush();
                // Equality of the box also rules out a trail.
                const QRect expected((position.toPoint() * scale), image.size());
                QTRY_COMPARE_WITH_TIMEOUT(covered(sway.screenshot(scale)), expected, patienceMs);
                QImage seen = sway.screenshot(scale).copy(expected);
                seen.setDevicePixelRatio(scale);
                QCOMPARE(seen, image);
            }
        }
    }

    void rolesDecideStackingAndClicks()
    {
        const Scratch scratch;
        const Sway sway;
        const auto overlay = connectWayland();
        QVERIFY(overlay);
        const auto showSquare = [&overlay](Pane::Role role, QColor colour, int x) {
            auto pane = overlay->createPane(role);
            pane->show(overlay->upload(square(colour)), QPoint(x, 100));
            pane->setInput(QRect(0, 0, 60, 60));
            overlay->flush();
            return pane;
        };
        auto menu = showSquare(Pane::Role::Menu, Qt::red, 140);
        const auto bubble = showSquare(Pane::Role::Ornament, Qt::green, 120);
        const auto pal = showSquare(Pane::Role::Friend, Qt::blue, 100);
        QTRY_COMPARE_WITH_TIMEOUT(sway.screenshot().pixelColor(110, 130), Qt::blue, patienceMs);
        QCOMPARE(sway.screenshot().pixelColor(130, 130), Qt::green);
        QCOMPARE(sway.screenshot().pixelColor(150, 130), Qt::red);

        const QSignalSpy menuPresses(menu.get(), &Pane::pressed);
        const QSignalSpy menuLeaves(menu.get(), &Pane::pointerLeft);
        const QSignalSpy friendPresses(pal.get(), &Pane::pressed);
        xdotool("mousemove 150 130 click 3");
        QTRY_COMPARE_WITH_TIMEOUT(menuPresses.size(), 1, patienceMs);
        QCOMPARE(menuPresses[0][0].value<Qt::MouseButton>(), Qt::RightButton);
        QCOMPARE(overlay->senses().pointer().value_or(QPointF()).toPoint(), QPoint(150, 130));
        xdotool("mousemove 400 400");
        QTRY_COMPARE_WITH_TIMEOUT(menuLeaves.size(), 1, patienceMs);
        QVERIFY(!overlay->senses().pointer());
        QCOMPARE(friendPresses.size(), 0);

        // A pane that goes from under a resting pointer gives it back.
        xdotool("mousemove 190 130");
        QTRY_VERIFY_WITH_TIMEOUT(overlay->senses().pointer(), patienceMs);
        menu.reset();
        overlay->flush();
        QTRY_VERIFY_WITH_TIMEOUT(!overlay->senses().pointer(), patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(covered(sway.screenshot()), QRect(100, 100, 80, 60), patienceMs);
    }

    void aDragCrossesMonitorsAndEndsWithItsOwn()
    {
        const Scratch scratch;
        const Sway sway({}, 2);
        const auto overlay = connectWayland();
        QVERIFY(overlay);
        QTRY_COMPARE_WITH_TIMEOUT(overlay->senses().screens().monitors.size(), 2, patienceMs);
        const auto pane = overlay->createPane(Pane::Role::Friend);
        const SharedSlide slide = overlay->upload(square(Qt::red));
        const auto centreOn = [&](QPointF position) {
            pane->show(slide, position - QPointF(30, 30));
            overlay->flush();
        };
        connect(pane.get(), &Pane::moved, centreOn);
        const QSignalSpy releases(pane.get(), &Pane::released);
        pane->setInput(QRect(0, 0, 60, 60));
        centreOn({1400, 200});
        QTRY_COMPARE_WITH_TIMEOUT(covered(sway.screenshot()), QRect(1370, 170, 60, 60), patienceMs);

        // The mouse's window stands for both outputs, so each of its pixels is two across.
        xdotool("mousemove 700 200 mousedown 1 mousemove 500 300");
        QTRY_COMPARE_WITH_TIMEOUT(covered(sway.screenshot()), QRect(970, 270, 60, 60), patienceMs);
        xdotool("mousemove 300 300");
        QTRY_COMPARE_WITH_TIMEOUT(covered(sway.screenshot()), QRect(570, 270, 60, 60), patienceMs);
        xdotool("mousemove 200 100");
        QTRY_COMPARE_WITH_TIMEOUT(covered(sway.screenshot()), QRect(370, 70, 60, 60), patienceMs);
        QCOMPARE(releases.size(), 0);

        Sway::unplugLastOutput();
        QTRY_COMPARE_WITH_TIMEOUT(releases.size(), 1, patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(overlay->senses().screens().monitors.size(), 1, patienceMs);
        xdotool("mouseup 1");
        QVERIFY(sway.run("create_output"));
        centreOn({1400, 200});
        QTRY_COMPARE_WITH_TIMEOUT(covered(sway.screenshot()), QRect(1370, 170, 60, 60), patienceMs);
    }

    void aPanelShrinksTheWorkArea()
    {
        const Scratch scratch;
        const Sway sway("bar {\nposition bottom\nheight 40\n}");
        const auto overlay = connectWayland();
        QVERIFY(overlay);
        QTRY_COMPARE_WITH_TIMEOUT(overlay->senses().screens().monitors[0].workArea, QRectF(0, 0, 1000, 660),
                                  patienceMs);
        QCOMPARE(overlay->senses().screens().monitors[0].area, QRectF(0, 0, 1000, 700));
    }

    void theUserLeavesAndReturns()
    {
        const Scratch scratch;
        const Sway sway;
        const auto overlay = connectWayland(500);
        QVERIFY(overlay);
        QTRY_VERIFY_WITH_TIMEOUT(overlay->senses().isUserAway(), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT((xdotool("key shift"), !overlay->senses().isUserAway()), patienceMs);
    }

    void aCrowdOutlastsACompositorThatHangsOrDies()
    {
        const Scratch scratch;
        const Sway sway;
        const auto overlay = connectWayland();
        QVERIFY(overlay);
        const qsizetype filesAtFirst = openFiles();
        std::vector<std::unique_ptr<Pane>> panes;
        std::vector<SharedSlide> slides;
        for (int index = 0; index < 50; ++index) {
            panes.push_back(overlay->createPane(Pane::Role::Friend));
            panes.back()->setInput(QRegion(0, 0, 200, 200, QRegion::Ellipse));
            slides.push_back(overlay->upload(square(Qt::red, 200)));
        }
        QVERIFY(openFiles() < filesAtFirst + 5);
        const auto walk = [&] {
            for (int x = 0; x <= 500; ++x) {
                for (size_t index = 0; index < panes.size(); ++index)
                    panes[index]->show(slides[(index + x) % slides.size()], QPoint(x, 100));
                overlay->flush();
            }
        };
        sway.signal(SIGSTOP);
        walk();
        sway.signal(SIGCONT);
        QTRY_COMPARE_WITH_TIMEOUT(covered(sway.screenshot()), QRect(500, 100, 200, 200), patienceMs);

        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("compositor is lost"));
        sway.signal(SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(sway.screenshot().isNull(), patienceMs);
        walk();
        // A notifier that is left on a closed socket always has something to report.
        QTRY_VERIFY_WITH_TIMEOUT(!QThread::currentThread()->eventDispatcher()->processEvents({}), patienceMs);
        QCOMPARE(overlay->senses().screens().monitors.size(), 1);
    }
};

QTEST_MAIN(WaylandPanesTest)
#include "WaylandPanesTest.moc"
