#include "stage/Grip.h"
#include "stage/Set.h"

#include <QJsonArray>
#include <QPainter>
#include <QTest>

using namespace petyard;
using namespace petyard::testing;

namespace {

QJsonObject clipOf(const QJsonArray& frames, QJsonObject more = {})
{
    more["frames"] = frames;
    return more;
}

/// Each clip that it plays, once for each time that it begins.
QStringList clipsDuring(Set& set, const Actor& actor, Millis duration)
{
    QStringList played{actor.clip()};
    set.wait(duration, [&] {
        if (played.last() != actor.clip())
            played << actor.clip();
    });
    return played;
}

} // namespace

/// What behaviours make of the clips that a pet has, and of those that it lacks.
class ClipsTest : public QObject {
    Q_OBJECT

private slots:
    void aMissingClipFallsBackAlongItsChain_data()
    {
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QString>("plain");
        QTest::addColumn<QString>("drawn");
        const QList<QStringList> rows{{"sit", "idle", "sit"},
                                      {"perch", "idle", "sit"},
                                      {"lie", "idle", "sit"},
                                      {"sleep", "idle", "sleep"},
                                      {"stretch", "waving", "waving"},
                                      {"run", "running-right", "running-right"},
                                      {"carried", "running-right", "carried"},
                                      {"fall", "jumping", "jumping"},
                                      {"land", "jumping", "jumping"},
                                      {"eat", "review", "review"},
                                      {"petted", "waving", "waving"},
                                      {"play", "jumping", "jumping"},
                                      {"DANCE", "jumping", "jumping"},
                                      {"hold", "running", "running"},
                                      {"running", "running", "running"},
                                      {"Bow", "", "bow"},
                                      {"climb", "", ""},
                                      {"hang", "", ""},
                                      {"gazes", "", ""}};
        for (const QStringList& row : rows)
            QTest::newRow(qPrintable(row[0])) << row[0] << row[1] << row[2];
    }

    void aMissingClipFallsBackAlongItsChain()
    {
        QFETCH(QString, asked);
        QFETCH(QString, plain);
        QFETCH(QString, drawn);
        Set set;
        set.stage.setManners({.wander = false});
        for (const auto& [actor, wanted] :
             {std::pair(&set.add(), plain), std::pair(&set.addWithClips(Place::Yard), drawn)}) {
            const Result<QString> clip = set.stage.act(actor->id(), asked);
            QCOMPARE(clip ? *clip : QString(), wanted);
            QVERIFY(clip ? actor->pose().clip == wanted : clip.error().message.contains(asked.toLower()));
        }
    }

    void anActIsKeptToForFiveSecondsOrToItsEnd()
    {
        Set set;
        set.stage.setManners({.liveliness = Liveliness::Tireless});
        const Actor& actor = set.addWithClips(Place::Desktop);
        set.stage.setDuty(actor.id(), {clips::working});
        for (const char* action : {"sit", "sleep", "dance"}) {
            const QString clip = *set.stage.act(actor.id(), action);
            QCOMPARE(clipsDuring(set, actor, 5000), QStringList{clip});
        }
        QVERIFY(set.stage.act(actor.id(), "bow"));
        QCOMPARE(clipsDuring(set, actor, 3 * 180 - 1), QStringList{"bow"});
        QCOMPARE(cellOf(actor), (Cell{14, 2}));
        QCOMPARE(clipsDuring(set, actor, 100), (QStringList{"bow", "running"}));
    }

    void itSitsAndDoesItsTrickUnaskedAndSleepsWhenTheUserIsAway()
    {
        Set set;
        const Actor& actor = set.addWithClips(Place::Desktop);
        const QStringList played = clipsDuring(set, actor, 30 * minute);
        QVERIFY(played.contains("sit") && played.contains("bow") && !played.contains("sleep"));
        set.away = true;
        set.wait(2 * minute);
        QVERIFY(actor.pose().clip == "sleep" && actor.pose().snores > 0);
        set.away = false;
        QCOMPARE(clipsDuring(set, actor, 2000).mid(0, 2), (QStringList{"sleep", "waving"}));
    }

    void itHangsFromTheHandByItsAnchorAndFallsAndLandsInItsOwnClips()
    {
        Set set;
        const Actor& actor =
            set.addWithClips(Place::Desktop, {{"fall", clipOf({0, 1})}, {"land", clipOf({24, 25}, {{"loop", false}})}});
        Grip grip(set.stage, actor, actor.feet() - QPointF(10, 20));
        grip.moveTo({700, 400});
        QCOMPARE(actor.pose().clip, "carried");
        QCOMPARE(actor.surface(), Surface::Hand);
        QCOMPARE(actor.pose().feet + actor.pose().anchorOffset, QPointF(700, 400));
        QCOMPARE(actor.pose().frame.anchor, QPointF(scruffInCell));
        set.wait(500);
        grip.release();
        QCOMPARE(actor.surface(), Surface::Air);
        QCOMPARE(clipsDuring(set, actor, 2500), (QStringList{"fall", "land", "idle"}));
        QCOMPARE(actor.surface(), Surface::Floor);
    }

    void aSidedClipIsMirroredUnlessBothSidesAreDrawn()
    {
        Set set;
        const Actor& actor =
            set.addWithClips(Place::Yard, {{"sit", clipOf({16}, {{"faces", "left"}, {"anchor", QJsonArray{40, 170}}})},
                                           {"lie-left", clipOf({0})},
                                           {"lie-right", clipOf({1})}});
        const Look& look = actor.look();
        QVERIFY(!look.choose("sit", true).isMirrored && look.choose("sit", false).isMirrored);
        QCOMPARE(look.choose("lie", true).clip->name, "lie-left");
        QVERIFY(look.choose("lie", false).clip->name == "lie-right" && !look.choose("lie", false).isMirrored);
        QCOMPARE(look.tricks(), QStringList{"bow"});
        QVERIFY(set.stage.act(actor.id(), "sit"));
        QCOMPARE(actor.pose().frame.anchor, QPointF(152, 170));
        const Picture plain = actor.frames()->picture(actor.pose().frame, 192);
        const Picture mirrored = actor.frames()->picture(actor.pose().frame, 192, true);
        QCOMPARE(mirrored.offset.x(), 192 - plain.offset.x() - plain.image.width());
    }

    void onATitleBarToSitIsToPerch()
    {
        Set set;
        set.screens.windows = {{1, {200, 500, 1200, 300}}};
        set.stage.setScreens(set.screens);
        const Actor& actor = set.addWithClips(Place::Desktop, {{"perch", clipOf({0})}});
        QCOMPARE(*set.stage.act(actor.id(), "sit"), "sit");
        set.put(actor, {800, 500});
        QCOMPARE(actor.surface(), Surface::Ledge);
        QCOMPARE(*set.stage.act(actor.id(), "sit"), "perch");
    }

    void itClimbsAndHangsWhenAskedAndComesDownAgain_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<int>("surface");
        QTest::newRow("climb") << "climb" << int(Surface::Wall);
        QTest::newRow("hang") << "hang" << int(Surface::Ceiling);
    }

    void itClimbsAndHangsWhenAskedAndComesDownAgain()
    {
        QFETCH(QString, action);
        QFETCH(int, surface);
        Set set;
        const QJsonObject clip = clipOf({8, 9}, {{"anchor", QJsonArray{30, 100}}, {"faces", "left"}});
        const Actor& actor = set.addWithClips(Place::Desktop, {{"climb", clip}, {"hang", clip}});
        set.put(actor, {500, 1040});
        QCOMPARE(*set.stage.act(actor.id(), action), action);
        Millis clung = 0;
        bool isDown = false;
        set.wait(80'000, [&] {
            isDown |= clung > 0 && actor.feet().y() == 1040;
            if (isDown)
                return;
            QVERIFY(set.screens.monitors[0]
                        .workArea.adjusted(0, 0, 0, 1)
                        .contains(actor.restingBox().translated(actor.feet())));
            if (int(actor.surface()) != surface)
                return;
            clung += tickMs;
            const QPointF anchor = actor.pose().feet + actor.pose().anchorOffset;
            QCOMPARE(actor.pose().clip, action);
            QVERIFY(std::abs(action == "climb" ? anchor.x() : anchor.y()) < 0.01);
        });
        QVERIFY(clung >= 5000);
        QVERIFY(isDown);
        set.stage.setManners({.climb = false});
        QVERIFY(!set.stage.act(actor.id(), action));
    }

    void aWidePoseIsNotCutByTheScreensEdge()
    {
        QImage sheet = sheetImage();
        // The four frames of the wave fill their cells from side to side.
        QPainter(&sheet).fillRect(0, 3 * 208 + 90, 4 * 192, 20, Qt::black);
        Set set;
        const Actor& actor = set.add(Place::Desktop, asPng(sheet));
        set.put(actor, {0, 1040});
        set.wait(1000);
        QCOMPARE(*set.stage.act(actor.id(), "waving"), "waving");
        set.wait(200);
        const Pose& pose = actor.pose();
        const double reach = (pose.frame.anchor.x() - pose.frame.art.left()) * actor.scale();
        QVERIFY(reach > pose.feet.x() + 10);
        QVERIFY(std::abs(pose.feet.x() + pose.anchorOffset.x() - reach) < 1);
    }

    void itComesToThePointer()
    {
        Set set;
        const Actor& out = set.add(Place::Desktop);
        const Actor& in = set.add();
        set.put(out, {300, 1040});
        set.put(in, {560, 540});
        set.mouse = {1200, 300};
        set.stage.pointInYard({600, 780});
        set.wait(2000);
        for (const auto& [actor, x] : {std::pair(&out, 1200), std::pair(&in, 600)}) {
            QVERIFY(set.stage.act(actor->id(), "come"));
            while (actor->doing() == Doing::Walking)
                set.wait(tickMs);
            QVERIFY(std::abs(actor->feet().x() - x) < 100 && actor->feet().y() > 700);
            QCOMPARE(actor->clip(), "waving");
        }
        set.stage.setManners({.wander = false});
        QVERIFY(!set.stage.act(out.id(), "come"));
    }
};

QTEST_GUILESS_MAIN(ClipsTest)
#include "ClipsTest.moc"
