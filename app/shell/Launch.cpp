#include "shell/Launch.h"

#include "core/Text.h"
#include "ipc/Seat.h"
#include "ipc/Server.h"
#include "shell/Shell.h"

#include <QFont>
#include <QGuiApplication>
#include <QIcon>
#include <QTextStream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace petyard {
namespace {

constexpr int handOverMs = 20'000;

int complain(const QString& message, int code = Reply::Refused)
{
    QTextStream(stderr) << message << '\n';
    return code;
}

/// Qt aborts when no platform starts, with advice to reinstall. The usual cause is that there is no display.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type == QtFatalMsg) {
        std::_Exit(complain(Text::tr("Petyard cannot open a window: no X11 or Wayland display answers. Commands such "
                                     "as \"petyard friends\" work without one.")));
    }
    if (type != QtDebugMsg && type != QtInfoMsg)
        complain(message);
}

int runApp(const Request& request)
{
    const Folders folders = Folders::standard();
    Seat seat(folders);
    if (const Status taken = seat.take(); !taken)
        return complain(taken.error().message);
    if (!seat.holdsLock()) {
        const Reply reply = seat.ask(request, handOverMs);
        return reply.code == Reply::Success ? 0 : complain(reply.error, reply.code);
    }

    const SystemClock clock;
    const Result<std::unique_ptr<Home>> home = Home::open(folders, clock);
    if (!home)
        return complain(home.error().message);
    const Result<Lawn> lawn = Lawn::load(folders.scenery() + "/lawn.json");
    if (!lawn)
        return complain(lawn.error().message);

    Shell shell(**home, *lawn, QRandomGenerator::global()->generate());
    Server server(folders, std::bind_front(&App::start, &shell.app()));
    if (const Status listening = server.listen(); !listening)
        return complain(listening.error().message);
    QObject::connect(&shell, &Shell::finished, qApp, [] { QCoreApplication::exit(); });
    shell.open(fromName<Mode>(request.arguments.value(0)));
    return QGuiApplication::exec();
}

} // namespace

void prepareQt()
{
    // With no shaders to run, the software scene graph is the lighter one, and it repaints only what changed.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    // Only Qt's own file dialog has a style, and this is the one that takes the theme's colours.
    qputenv("QT_QUICK_CONTROLS_STYLE", "Basic");
    QGuiApplication::setQuitOnLastWindowClosed(false);
    QGuiApplication::setApplicationName("Petyard");
    QGuiApplication::setDesktopFileName("petyard");
#ifdef Q_OS_LINUX
    // A Wayland window cannot place itself, so friends reach the desktop through XWayland where there is one.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? "xcb" : "xcb;wayland");
#endif
#ifdef __GLIBC__
    // Fixed, so that the megabytes of a decode go back to the system when they are freed.
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
}

int launch(int argc, char** argv)
{
    prepareQt();
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const QGuiApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QGuiApplication::setFont(QFont("Quicksand Medium"));
    QGuiApplication::setWindowIcon(QIcon(":/icons/petyard.png"));

    const Request request{"open", QGuiApplication::arguments().mid(1), {}};
    if (const Status usage = checkUsage(request); !usage)
        return complain(usage.error().message, Reply::WrongUsage);
    return runApp(request);
}

} // namespace petyard
