#include "support/Yard.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QGuiApplication>
#include <QRegularExpression>

namespace petyard::testing {
namespace {

void putUnderTester(QAbstractItemModel* model)
{
    Yard::testedModels().insert(model->metaObject()->className());
    if (model->findChild<QAbstractItemModelTester*>() == nullptr)
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, model);
}

} // namespace

QList<QQuickItem*> visibleItems(QQuickItem* root)
{
    QList<QQuickItem*> items{root};
    for (qsizetype next = 0; next < items.size(); ++next) {
        for (QQuickItem* child : items[next]->childItems()) {
            if (child->isVisible())
                items.append(child);
        }
    }
    return items;
}

Cell cellOf(const Actor& actor)
{
    return {actor.pose().frame.picture / sheet::columns, actor.pose().frame.picture % sheet::columns};
}

Lawn shippedLawn(const Folders& folders)
{
    const Result<Lawn> lawn = Lawn::load(folders.scenery() + "/lawn.json");
    if (!lawn)
        qFatal("%s", qPrintable(lawn.error().message));
    return *lawn;
}

void letTimePass(FakeClock& clock, Stage& stage, Millis duration, const std::function<void()>& afterTick)
{
    const Millis end = clock.running + duration;
    while (stage.nextTick() <= end) {
        clock.advanceTo(std::max(stage.nextTick(), clock.running));
        stage.tick();
        if (afterTick)
            afterTick();
    }
    clock.advanceTo(end);
}

Yard::Yard(const QByteArray& overlay)
{
    qputenv("PETYARD_OVERLAY", overlay);
    QTest::failOnWarning(QRegularExpression(".*"));
    // A test that wants greetings and goodbyes turns them on.
    run("settings", {"chatter=off"});
    shell = std::make_unique<Shell>(*home, shippedLawn(scratch.folders()), 1);
    putUnderTester(shell->app().friends());
    putUnderTester(shell->app().cast());
}

QQuickWindow* Yard::open(Mode mode) const
{
    shell->open(mode);
    if (window() != nullptr) {
        QTest::qVerify(QTest::qWaitForWindowExposed(window()), "exposed", "", __FILE__, __LINE__);
        window()->grabWindow();
        // Until then the yard is covered.
        const auto isPainted = [this] {
            return std::ranges::none_of(visibleItems(window()->contentItem()), [](const QQuickItem* item) {
                return item->inherits("petyard::Painting") && !item->property("ready").toBool();
            });
        };
        QTest::qVerify(QTest::qWaitFor(isPainted, 30'000), "painted", "", __FILE__, __LINE__);
    }
    return window();
}

QSet<QString>& Yard::testedModels()
{
    static QSet<QString> names;
    return names;
}

Actor* Yard::bringOn(const QString& pet) const
{
    const QString id = invite(pet);
    if (!QTest::qWaitFor([&] { return stage().actor(id) != nullptr; }, 30'000))
        qFatal("%s never came on", qPrintable(pet));
    return stage().actor(id);
}

QQuickItem* Yard::control(const QString& name, QQuickWindow* in) const
{
    in = in != nullptr ? in : window();
    // A grab settles the layout.
    in->grabWindow();
    QQuickItem* found = nullptr;
    for (QQuickItem* item : visibleItems(in->contentItem())) {
        if (auto* model = item->property("model").value<QAbstractItemModel*>())
            putUnderTester(model);
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
        if (accessible == nullptr || accessible->text(QAccessible::Name) != name)
            continue;
        // A field goes before the label that has its name.
        if (found == nullptr || (item->activeFocusOnTab() && !found->activeFocusOnTab()))
            found = item;
    }
    return found;
}

void Yard::click(const QString& name, QQuickWindow* in) const
{
    QQuickItem* item = control(name, in);
    QVERIFY2(item != nullptr, qPrintable("No control is named " + name));
    // Focus scrolls it into sight.
    item->forceActiveFocus();
    item->window()->grabWindow();
    QTest::mouseClick(item->window(), Qt::LeftButton, {}, item->mapToScene(item->boundingRect().center()).toPoint());
}

void Yard::type(const QString& field, const QString& text) const
{
    click(field);
    QTest::keySequence(window(), QKeySequence::SelectAll);
    QTest::keyClick(window(), Qt::Key_Backspace);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, window(), Qt::Key_unknown, QString(character), {});
}

} // namespace petyard::testing
