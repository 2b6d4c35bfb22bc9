#include "stage/Set.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

struct Typist : Set {
    explicit Typist(const QRectF& window)
    {
        screens.monitors.removeLast();
        screens.windows = {{1, window, true}};
        stage.setScreens(screens);
    }

    std::optional<Millis> sinceInput() override { return clock.running - lastInput; }

    void type(Millis duration, bool movesMouse = false)
    {
        wait(duration, [&] {
            lastInput = clock.running - 5;
            mouse.rx() += movesMouse ? 1 : 0;
        });
    }

    const Actor& standAt(double x, bool stays = false)
    {
        const Actor& actor = addCompanion("clover", {.place = Place::Desktop, .stays = stays});
        put(actor, {x, 1040});
        wait(1500);
        return actor;
    }

    Millis lastInput = 0;
};

constexpr QRectF maximised(0, 0, 1920, 1040);

} // namespace

/// Friends who stand on the window that the user types in.
class MakingWayTest : public QObject {
    Q_OBJECT

private slots:
    void shakingAFriendIsNoTyping()
    {
        Typist set(maximised);
        const Actor& pinned = set.standAt(200, true);
        set.stage.pickUp(pinned.id());
        // Each look finds the pointer where it was at the last.
        for (int shake = 0; shake < 60; ++shake) {
            set.stage.dragTo(pinned.id(), {200, 900});
            set.type(60);
        }
        set.stage.letGo(pinned.id());
        set.wait(2000);
        QVERIFY(!pinned.pose().isFaint);
    }

    void clicksHereAndThereAreNoTyping()
    {
        Typist set(maximised);
        const Actor& pinned = set.standAt(200, true);
        for (int click = 0; click < 6; ++click) {
            set.mouse.rx() += 200;
            set.wait(1200);
            set.lastInput = set.clock.running;
            set.wait(900);
            QVERIFY(!pinned.pose().isFaint);
        }
        set.type(4000);
        QVERIFY(pinned.pose().isFaint);
    }

    void theyGatherInTheFarCornerAndKeepStill()
    {
        Typist set(maximised);
        const Actor& one = set.standAt(200);
        const Actor& other = set.standAt(500);
        set.stage.setDuty(other.id(), {clips::working, {}});
        set.type(16'000);
        const std::pair feet(one.feet(), other.feet());
        QVERIFY(std::min(one.feet().x(), other.feet().x()) > 1650);
        QVERIFY(std::abs(one.feet().x() - other.feet().x()) >= one.restingBox().width());
        set.type(3 * minute);
        QCOMPARE(std::pair(one.feet(), other.feet()), feet);
        QCOMPARE(one.clip() + ' ' + other.clip(), "sit running");
        set.wait(3 * minute);
        QVERIFY(one.feet() != feet.first);
    }

    void theyStepOutBesideASmallerWindow()
    {
        const QRectF window(600, 300, 800, 740);
        Typist set(window);
        const Actor& actor = set.standAt(750);
        set.type(8000);
        QVERIFY(actor.feet().x() > 400 && actor.feet().x() + actor.restingBox().right() <= window.left());
    }

    void oneWhoHasToStayFades()
    {
        Typist set(maximised);
        const Actor& actor = set.standAt(200, true);
        set.type(5000, true);
        QVERIFY(!actor.pose().isFaint);
        set.type(5000);
        QVERIFY(actor.pose().isFaint && actor.feet().x() == 200);
        set.wait(25'000);
        QVERIFY(!actor.pose().isFaint);
        set.stage.setManners({.makesWay = false});
        set.type(5000);
        QVERIFY(!actor.pose().isFaint);
    }
};

QTEST_GUILESS_MAIN(MakingWayTest)
#include "MakingWayTest.moc"
