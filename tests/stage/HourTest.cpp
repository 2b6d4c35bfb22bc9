#include "stage/Set.h"

#include <QTest>

using namespace petyard;
using namespace petyard::testing;

namespace {

const QStringList companions{"clover", "pip",  "daisy", "aria-mini", "noah-mini",
                             "aria",   "noah", "tabby", "smoky",     "mochi"};

/// Notes what the desktop's friends do, and the first thing that must never happen.
class Watch {
public:
    explicit Watch(Set& set) : m_set(set) {}

    void letPass(Millis duration)
    {
        m_set.wait(duration, [this] {
            for (const auto& actor : m_set.stage.actors())
                look(*actor);
        });
    }

    QString fault;
    QHash<QString, QSet<QString>> clips;
    QHash<QString, QSet<QString>> surfaces;

private:
    void look(const Actor& actor)
    {
        const Surface surface = actor.surface();
        clips[actor.name()] << actor.clip();
        surfaces[actor.name()] << nameOf(surface);

        const QRectF box = actor.pose().box.translated(actor.feet());
        // Fingers and whiskers reach round the wall that they hold.
        const double slack = surface == Surface::Wall || surface == Surface::Ceiling ? 20 * actor.scale() : 2;
        const auto isOnScreen = [&](QPointF point) {
            return std::ranges::any_of(m_set.screens.monitors, [&](const Monitor& monitor) {
                return monitor.workArea.adjusted(-slack, -slack, slack, slack).contains(point);
            });
        };
        // A leap from one monitor to another passes their corners.
        const bool showsWhole =
            actor.doing() == Doing::Leaping || (isOnScreen(box.topLeft()) && isOnScreen(box.topRight()));
        forbid(actor, "off screen", !isOnScreen(actor.feet()) || !showsWhole, 0);
        forbid(actor, "standing on nothing", surface == Surface::Air && actor.isOnItsFeet(), 0);
        forbid(actor, "in the air", surface == Surface::Air, 6000);
        forbid(actor, "stuck", std::exchange(m_feet[&actor], actor.feet()) == actor.feet(), 8 * minute);

        const auto rests = [](const Actor& one) { return one.isOnItsFeet() && one.doing() != Doing::Walking; };
        const auto liesUnder = [&](const auto& other) {
            return other.get() != &actor && rests(*other) && other->feet().y() == actor.feet().y() &&
                   std::abs(other->feet().x() - actor.feet().x()) <
                       (other->spaceFor(other->body().clip).width() + actor.spaceFor(actor.body().clip).width()) / 2;
        };
        forbid(actor, "resting on another", rests(actor) && std::ranges::any_of(m_set.stage.actors(), liesUnder), 6000);
    }

    void forbid(const Actor& actor, const char* what, bool holds, Millis grace)
    {
        const Millis now = m_set.clock.running;
        if (!holds)
            m_since.erase({&actor, what});
        else if (now - m_since.try_emplace({&actor, what}, now).first->second >= grace && fault.isEmpty())
            QDebug(&fault) << actor.name() << what << "at" << now << actor.feet() << actor.clip()
                           << nameOf(actor.doing());
    }

    Set& m_set;
    std::map<std::pair<const Actor*, const char*>, Millis> m_since;
    QHash<const Actor*, QPointF> m_feet;
};

QList<ForeignWindow> randomWindows(QRandomGenerator& random, const QList<Monitor>& monitors)
{
    QList<ForeignWindow> windows;
    for (quint32 id = random.bounded(6); id > 0; --id) {
        const QRect area = monitors[random.bounded(monitors.size())].area.toRect();
        windows.append(
            {id, QRectF(area.left() + random.bounded(-100, area.width()), area.top() + random.bounded(area.height()),
                        random.bounded(90, 900), random.bounded(60, 700))});
    }
    return windows;
}

QList<Monitor> randomMonitors(QRandomGenerator& random)
{
    QList<Monitor> monitors;
    double left = random.bounded(-2000, 100);
    for (int count = random.bounded(1, 4); count > 0; --count) {
        const QRectF area(left, random.bounded(2) * random.bounded(-300, 300), random.bounded(800, 2000),
                          random.bounded(600, 1200));
        monitors.append(monitorAt(area, random.bounded(2) * 40));
        left = area.right() + (random.bounded(5) == 0 ? 100 : 0);
    }
    return monitors;
}

} // namespace

/// The built-in companions, left to themselves on the desktop.
class HourTest : public QObject {
    Q_OBJECT

private slots:
    void inAnHourEachShowsTwelveClipsAndUsesEverySurface_data()
    {
        QTest::addColumn<QStringList>("names");
        for (qsizetype first = 0; first < companions.size() / 2; ++first) {
            const QStringList names{companions[first], companions[first + companions.size() / 2]};
            QTest::newRow(qPrintable(names.join(" and "))) << names;
        }
    }

    void inAnHourEachShowsTwelveClipsAndUsesEverySurface()
    {
        QFETCH(QStringList, names);
        Set set;
        set.screens = {{monitorAt({0, 0, 1920, 1080}, 40)}, {{1, {200, 300, 700, 500}}, {2, {1100, 520, 600, 400}}}};
        set.stage.setScreens(set.screens);
        for (const QString& name : names) {
            const Pet pet = readPet(set.scratch.folders().builtinPets() + '/' + name).pet.value_or(Pet());
            set.addCompanion(name, {.temper = temperOf(pet), .place = Place::Desktop});
        }
        Watch watch(set);
        watch.letPass(60 * minute);
        QVERIFY2(watch.fault.isEmpty(), qPrintable(watch.fault));
        for (const auto& actor : set.stage.actors()) {
            const QSet<QString> shown = watch.clips[actor->name()];
            qInfo() << actor->name() << shown.size() << "clips";
            QVERIFY2(shown.size() >= 12, qPrintable(shown.values().join(' ')));
            QSet<QString> usable{"floor", "ledge", "wall", "air"};
            if (actor->look().draws(clips::hang))
                usable << "ceiling";
            QCOMPARE(watch.surfaces[actor->name()], usable);
        }
    }

    void amongAnyMonitorsAndWindowsNobodyIsLostStuckOrSatOn_data()
    {
        QTest::addColumn<quint32>("seed");
        const int seeds = qEnvironmentVariableIntValue("PETYARD_TEST_SEEDS");
        for (quint32 seed = 1; seed <= (seeds > 0 ? seeds : 12U); ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void amongAnyMonitorsAndWindowsNobodyIsLostStuckOrSatOn()
    {
        QFETCH(quint32, seed);
        QRandomGenerator random(seed);
        Set set(seed);
        set.screens = {randomMonitors(random), {}};
        set.stage.setScreens(set.screens);
        set.add(Place::Desktop);
        for (int count = 0; count < 3; ++count) {
            set.addCompanion(
                companions[random.bounded(companions.size())],
                {.temper = Temper(random.bounded(4)), .size = random.bounded(64, 200), .place = Place::Desktop});
        }
        Watch watch(set);
        for (int change = 0; change < 30; ++change) {
            if (random.bounded(2) == 0)
                set.screens.windows = randomWindows(random, set.screens.monitors);
            for (ForeignWindow& window : set.screens.windows)
                window.frame.translate(random.bounded(-80, 80), random.bounded(-80, 80));
            set.stage.setScreens(set.screens);
            set.away = random.bounded(8) == 0;
            if (random.bounded(3) == 0)
                set.fling(*set.stage.actors()[random.bounded(4)],
                          {random.bounded(5000.0) - 2500, -random.bounded(2500.0)});
            watch.letPass(random.bounded(40'000));
        }
        QVERIFY2(watch.fault.isEmpty(), qPrintable(watch.fault));
    }
};

QTEST_GUILESS_MAIN(HourTest)
#include "HourTest.moc"
