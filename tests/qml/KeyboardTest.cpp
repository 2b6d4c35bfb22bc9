#include "support/PlayPets.h"
#include "support/Yard.h"

#include <QAccessible>

using namespace petyard;
using namespace petyard::testing;

namespace {

QString spokenName(QQuickItem* item)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
    return accessible != nullptr ? accessible->text(QAccessible::Name) : QString();
}

/// By what it is, and not by whether it asks for Tab. Plots, the gate and grass have twins that are buttons.
bool isControl(QQuickItem* item)
{
    const bool isOperated = item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider") ||
                            item->inherits("QQuickTextField") || item->inherits("QQuickTextArea");
    const bool isPlot = item->parentItem() != nullptr && item->parentItem()->property("blooming").isValid();
    const bool isPainted = item->parentItem() != nullptr && item->parentItem()->property("takesFocus") == false;
    const bool hasTwin = isPlot || isPainted || item->property("text") == "Scythe the grass";
    return item->isEnabled() && (item->activeFocusOnTab() || (isOperated && !hasTwin));
}

int pixelsChanged(const QImage& before, const QImage& after, const QRect& area)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += before.pixel(x, y) != after.pixel(x, y) ? 1 : 0;
    }
    return count;
}

/// A still yard with two friends, used without a mouse.
struct Keyboard : Yard {
    explicit Keyboard(Mode mode = Mode::Yard)
    {
        run("settings", {"weather=clear", "wander=false", "reducedMotion=true"});
        pip = bringOn("pip");
        bringOn("clover");
        wait(20'000);
        use(open(mode));
    }

    void use(QQuickWindow* wanted)
    {
        shown = wanted;
        QVERIFY(QTest::qWaitForWindowActive(shown));
    }

    void key(Qt::Key which, Qt::KeyboardModifiers modifiers = {}) const
    {
        // The key may close it.
        const QPointer<QQuickWindow> pressed = shown;
        QTest::keyClick(shown, which, modifiers);
        QCoreApplication::processEvents();
        QTRY_VERIFY(!pressed || !isHandingFocusOn());
        // Painting lays out what the key has changed.
        if (pressed && pressed->isVisible())
            pressed->grabWindow();
    }

    /// That is put off to the next frame, by timers of a millisecond.
    bool isHandingFocusOn() const
    {
        const auto isDue = [](const QObject* child) {
            return child->inherits("QQmlTimer") && child->property("running").toBool() &&
                   child->property("interval").toInt() <= 1;
        };
        return std::ranges::any_of(visibleItems(shown->contentItem()), [&isDue](const QQuickItem* item) {
            return std::ranges::any_of(item->children(), isDue);
        });
    }

    QString focused() const { return spokenName(shown->activeFocusItem()); }

    void tabTo(const QString& name) const
    {
        QTRY_VERIFY2(control(name, shown) != nullptr, qPrintable(name));
        for (int presses = 0; presses < 150 && focused() != name; ++presses)
            QTest::keyClick(shown, Qt::Key_Tab);
        QCOMPARE(focused(), name);
    }

    void press(const QString& name) const
    {
        tabTo(name);
        key(Qt::Key_Space);
    }

    /// A caret alone is too few pixels to count.
    bool showsFocus(QQuickItem* item) const
    {
        constexpr int leastPixels = 80;
        constexpr int reach = 32;
        const QImage with = shown->grabWindow();
        const QRect place = item->mapRectToScene(item->boundingRect()).toRect();
        item->setFocus(false);
        const QImage without = shown->grabWindow();
        item->forceActiveFocus();
        return pixelsChanged(with, without, place.adjusted(-reach, -reach, reach, reach) & with.rect()) >= leastPixels;
    }

    /// Goes once round with Tab, and says what is wrong on the way.
    QStringList faults() const
    {
        QStringList found;
        QList<QPointer<QQuickItem>> seen;
        QStringList names;
        for (int presses = 0; presses < 200; ++presses) {
            QTest::keyClick(shown, Qt::Key_Tab);
            QQuickItem* item = shown->activeFocusItem();
            if (seen.contains(item) || (seen.size() > 1 && seen.first().isNull() && names.first() == focused()))
                break;
            seen.append(item);
            names.append(focused());
            if (focused().isEmpty())
                found.append(QString("no name: ") + item->metaObject()->className());
            if (!showsFocus(item))
                found.append("no visible focus: " + names.last());
        }
        if (focused() != names.first())
            found.append("Tab is trapped at " + focused());
        for (QQuickItem* item : visibleItems(shown->contentItem())) {
            // The shelf makes its cards anew as it scrolls.
            if (isControl(item) && !seen.contains(item) && !names.contains(spokenName(item)))
                found.append("out of reach: " + spokenName(item));
        }
        return found;
    }

    Actor* pip = nullptr;
    QQuickWindow* shown = nullptr;
};

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareQt(); }

    void everyControlIsReachedNamedAndMarked_data()
    {
        QTest::addColumn<QStringList>("way");
        const QList<QStringList> ways{{"Friends"},
                                      {"Invite"},
                                      {"Invite", "More about Daisy"},
                                      {"Invite", "Discover"},
                                      {"Working day"},
                                      {"Chat", "Send"},
                                      {"Chat", "Search the chat"},
                                      {"Chat", "Chat options"},
                                      {"Chat", "Chat options", "Add a model"},
                                      {"Garden"},
                                      {"Garden", "Sow plot 6"},
                                      {"Today"},
                                      {"Album"},
                                      {"Album", "Photos"},
                                      {"Edit Pip", "Memories"},
                                      {"Edit Pip"},
                                      {"Edit Pip", "Change the look"},
                                      {"Edit Pip", "Say goodbye", "Delete Pip for good"},
                                      {"Settings", "Set up Codex", "Install hooks…"},
                                      {"Settings", "Set up MCP client"},
                                      {"Settings", "Bring friends from PlayPets…"}};
        for (const QStringList& way : ways)
            QTest::newRow(qPrintable(way.join(" > "))) << way;
    }
    void everyControlIsReachedNamedAndMarked()
    {
        QFETCH(QStringList, way);
        Keyboard yard;
        writePlayPetsSave(QDir::homePath());
        for (const QString& name : way) {
            yard.press(name);
            QTRY_VERIFY2(yard.shown->activeFocusItem()->isVisible() && !yard.focused().isEmpty(), qPrintable(name));
        }
        QTRY_VERIFY_WITH_TIMEOUT(!yard.control("Reading the save…"), 60'000);
        QCOMPARE(yard.faults().join("; "), "");
    }

    void theFarmIsReachedNamedAndMarked()
    {
        Keyboard yard;
        yard.press("To the farm");
        QCOMPARE(yard.faults().join("; "), "");
        yard.press("Open the farm");
        for (const char* line : {"skip-guide", "buy hen", "buy hat", "equip Pip hat", "learn Clover"})
            yard.run("farm", QString(line).split(' '));
        yard.wait(1000);
        const QList<QStringList> ways{{"Almanac"},
                                      {"My Pets", "About Pip"},
                                      {"Stall", "Supplies", "60 coins: Hay"},
                                      {"Not now", "Herd"},
                                      {"Road", "Supplier"},
                                      {"Road", "Neighbours"},
                                      {"Make an offer"},
                                      {"Road", "Hazel", "Steward"},
                                      {"Road", "Neighbours", "Real friends"},
                                      {"Road", "Plan a trip"}};
        for (const QStringList& way : ways) {
            for (const QString& name : way)
                yard.press(name);
            QCOMPARE(way.last() + ": " + yard.faults().join("; "), way.last() + ": ");
        }
        yard.key(Qt::Key_Escape);
        QVERIFY(yard.control("Market"));
        yard.key(Qt::Key_Escape);
        QVERIFY(yard.control("To the farm"));
    }

    void theEmptyYardAndItsNoticeAreReached()
    {
        Keyboard yard;
        for (const char* name : {"Pip", "Clover"})
            yard.run("dismiss", {name});
        emit yard.shell->app().problem("Oh dear", "It broke.");
        QVERIFY(yard.control("Welcome to your yard"));
        QCOMPARE(yard.faults().join("; "), "");
        yard.key(Qt::Key_Escape);
        QVERIFY(!yard.control("Oh dear") && yard.control("Hide the panel"));
    }

    void escapeRetracesTheWayAndThenClosesThePanel()
    {
        Keyboard yard;
        yard.press("Edit Clover");
        QTRY_COMPARE(yard.focused(), "Back");
        yard.press("Change the look");
        QTRY_COMPARE(yard.focused(), "Back");
        yard.key(Qt::Key_Escape);
        QTRY_COMPARE(yard.focused(), "Change the look");
        yard.key(Qt::Key_Escape);
        QTRY_COMPARE(yard.focused(), "Edit Clover");
        yard.key(Qt::Key_Escape);
        QVERIFY(yard.control("Show the panel"));
        QTRY_VERIFY(yard.shown->activeFocusItem()->isVisible() && !yard.focused().isEmpty());
        yard.key(Qt::Key_F6);
        QCOMPARE(yard.focused(), "Friends");
    }

    void theSceneChooserClosesBehindTheFocus()
    {
        Keyboard yard;
        yard.press("Scene: Spring day");
        yard.tabTo("Snow");
        QVERIFY(yard.showsFocus(yard.shown->activeFocusItem()));
        yard.key(Qt::Key_Escape);
        QTRY_COMPARE(yard.focused(), "Scene: Spring day");
        yard.key(Qt::Key_Space);
        yard.tabTo("Friends");
        QVERIFY(!yard.control("Snow"));
    }

    void theShelfIsWalkedInItsOrderBothWays()
    {
        Keyboard yard;
        yard.press("Invite");
        QStringList expected;
        for (const Pet& pet : yard.home->shelf().all())
            expected << "More about " + pet.name << "Invite " + pet.name;
        const auto walk = [&](Qt::Key key) {
            QStringList names;
            while (names.size() < expected.size()) {
                yard.key(key);
                names.append(yard.focused());
            }
            yard.key(key);
            return names;
        };
        yard.tabTo("Other");
        QCOMPARE(walk(Qt::Key_Tab), expected);
        QCOMPARE(walk(Qt::Key_Backtab), QStringList(expected.rbegin(), expected.rend()));
        QCOMPARE(walk(Qt::Key_Tab), expected);
        yard.key(Qt::Key_Backtab);
        yard.key(Qt::Key_Home);
        yard.key(Qt::Key_Down);
        QCOMPARE(yard.focused(), expected[5]);
    }

    void aFriendIsMovedPattedAndEdited()
    {
        Keyboard yard;
        yard.tabTo("Pip");
        const QPointF start = yard.pip->feet();
        yard.key(Qt::Key_Right);
        yard.wait(500);
        QVERIFY(yard.pip->feet().x() > start.x() && yard.pip->doing() != Doing::Held);
        const int closeness = yard.home->friends().first().closeness;
        yard.key(Qt::Key_Space);
        QCOMPARE(yard.home->friends().first().closeness, closeness + 1);
        yard.key(Qt::Key_F2);
        QVERIFY(yard.control("Say goodbye"));
    }

    void theMiniWindowIsMovedResizedAndChattedIn()
    {
        Keyboard yard(Mode::Mini);
        yard.key(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(yard.focused(), "Move or resize the window");
        QCOMPARE(yard.faults().join("; "), "");
        yard.tabTo("Move or resize the window");
        const QRect start = yard.shown->geometry();
        yard.key(Qt::Key_Left);
        yard.key(Qt::Key_Down, Qt::ShiftModifier);
        QTRY_COMPARE(yard.home->settings().miniRect(), start.adjusted(-20, 0, -20, 20));
        yard.press("Chat");
        QCOMPARE(yard.focused(), "Message");
        // Whatever lies under the chat could not show its focus.
        QCOMPARE(yard.faults().join("; "), "");
        yard.key(Qt::Key_Escape);
        QVERIFY(!yard.control("Message"));
        QTRY_VERIFY(!yard.focused().isEmpty());
    }

    void theWorkbenchIsReachedAndClosed()
    {
        Keyboard yard;
        yard.shell->app().preview(yard.scratch.folders().builtinPets() + "/aria");
        yard.use(yard.shell->windows().workbench());
        QTRY_VERIFY_WITH_TIMEOUT(yard.control("gazes 0–7", yard.shown), 30'000);
        QCOMPARE(yard.faults().join("; "), "");
        yard.key(Qt::Key_Escape);
        QVERIFY(yard.shell->windows().workbench() == nullptr);
    }
};

QTEST_MAIN(KeyboardTest)
#include "KeyboardTest.moc"
