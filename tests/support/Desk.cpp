#include "support/Desk.h"

#include <QDrag>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QTest>

namespace petyard::testing {

void Neighbour::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(QRect({}, size()), Qt::white);
}

void Neighbour::keyPressEvent(QKeyEvent* event)
{
    typed += event->text();
}

void Neighbour::mousePressEvent(QMouseEvent* /*event*/)
{
    ++clicks;
    if (offeredFile.isEmpty())
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setUrls({QUrl::fromLocalFile(std::exchange(offeredFile, {}))});
    drag->exec(Qt::CopyAction);
}

std::unique_ptr<Background> startWindowManager()
{
    if (!qEnvironmentVariableIsSet("PETYARD_TEST_DISPLAY"))
        qFatal("This suite takes over the mouse: run it through ctest.");
    auto manager = std::make_unique<Background>("openbox", QStringList{"--sm-disable"});
    if (!eventually([] { return runProgram("xprop", {"-root"}).out.contains("_NET_WORKAREA("); }))
        qFatal("Openbox did not start");
    // It can overlook a window that comes while it is still starting.
    const auto managesWindows = [] {
        Neighbour probe;
        probe.show();
        return QTest::qWaitForWindowActive(&probe, 1000);
    };
    if (!eventually(managesWindows))
        qFatal("Openbox manages no window");
    return manager;
}

QString xdotool(const QString& script)
{
    return runProgram("xdotool", QProcess::splitCommand(script)).out.trimmed();
}

QString moveTo(QPoint position)
{
    return QString(" mousemove %1 %2 sleep 0.2 ").arg(position.x()).arg(position.y());
}

QString windowId(const QString& title)
{
    // The search dies if any window goes while it looks, which must not read as this one having gone.
    Outcome search;
    std::ignore = eventually([&] {
        search = runProgram("xdotool", {"search", "--onlyvisible", "--name", '^' + title + '$'});
        return !search.err.contains("X Error");
    });
    return search.out.trimmed();
}

QRect windowRect(const QString& title)
{
    QString id;
    if (!eventually([&] { return !(id = windowId(title)).isEmpty(); }))
        return {};
    const QString info = runProgram("xwininfo", {"-id", id}).out;
    const auto number = [&info](const char* label) { return info.section(label, 1).section('\n', 0, 0).toInt(); };
    return {number("Absolute upper-left X:"), number("Absolute upper-left Y:"), number("Width:"), number("Height:")};
}

QImage screenshot()
{
    QScreen* screen = QGuiApplication::primaryScreen();
    const QRect all = screen->virtualGeometry().translated(-screen->geometry().topLeft());
    return screen->grabWindow(0, all.x(), all.y(), all.width(), all.height()).toImage();
}

Sighting onScreen(QRect area, Tint tint)
{
    return lookFor(screenshot(), tint, area);
}

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

void chooseFromMenu(QPoint body, int entry)
{
    xdotool(moveTo(body) + "click 3");
    QVERIFY(eventually([] { return !windowId("Petyard menu").isEmpty(); }));
    const QString menu = windowId("Petyard menu");
    xdotool(moveTo(windowRect("Petyard menu").topLeft() + QPoint(80, 63 + 32 * entry)) + "click 1");
    QVERIFY(eventually([&menu] { return windowId("Petyard menu") != menu; }));
}

} // namespace petyard::testing
