#include "shell/Launch.h"

#include "core/Text.h"
#include "home/settings/Autostart.h"
#include "home/upkeep/Doctor.h"
#include "home/upkeep/StartFailure.h"
#include "ipc/DataAccess.h"
#include "ipc/Server.h"
#include "shell/OverlayChoice.h"
#include "shell/Shell.h"
#include "shell/Tray.h"
#include "store/Recovery.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QJsonDocument>
#include <QMessageBox>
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

int refuseToStart(const Error& cause)
{
    showStartFailure(cause);
    return complain(cause.message);
}

int showRefusal(const QString& message)
{
    QMessageBox box(QMessageBox::Warning, Text::tr("Petyard cannot start"), message);
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return Reply::Success;
}

int printAbilities()
{
    const SystemClock clock;
    const std::unique_ptr<Overlay> overlay = chooseOverlay(clock);
    const std::unique_ptr<Senses> extended = overlay ? extendSenses(*overlay) : nullptr;
    const QStringList limits =
        overlay ? overlay->limits() + (extended ? *extended : overlay->senses()).limits() : QStringList();
    const QJsonObject abilities{{"backEnd", overlay ? overlay->name() : "none"},
                                {"limits", QJsonArray::fromStringList(limits)}};
    QTextStream(stdout) << QJsonDocument(abilities).toJson();
    return Reply::Success;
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

/// No window for one who has friends on the desktop, and otherwise the small one.
Mode modeAtLogin(const Home& home)
{
    const auto isOut = [](const Friend& pal) { return pal.place == Place::Desktop && !pal.dismissed; };
    return std::ranges::any_of(home.friends(), isOut) ? Mode::Desktop : Mode::Mini;
}

int runApp(const Request& request, bool atLogin)
{
    const Folders folders = Folders::standard();
    DataAccess access(folders);
    // At login, an app that is running already is left as it is.
    const Result<std::optional<Reply>> handed = access.handOver(atLogin ? Request{pingVerb} : request, handOverMs);
    if (!handed)
        return refuseToStart(handed.error());
    if (const std::optional<Reply>& reply = *handed)
        return atLogin || reply->code == Reply::Success ? Reply::Success : complain(reply->error, reply->code);

    const SystemClock clock;
    const Result<std::unique_ptr<Home>> home = Home::open(folders, clock);
    if (!home)
        return refuseToStart(home.error());
    const Result<Lawn> lawn = Lawn::load(folders.scenery() + "/lawn.json");
    if (!lawn)
        return refuseToStart(lawn.error());

    Shell shell(**home, *lawn, QRandomGenerator::global()->generate());
    Server server(folders, std::bind_front(&App::start, &shell.app()));
    if (const Status listening = server.listen(); !listening)
        return refuseToStart(listening.error());
    QObject::connect(&shell, &Shell::finished, &server, [&server] {
        server.close();
        QCoreApplication::exit();
    });
    atLogin ? shell.open(modeAtLogin(**home)) : shell.app().start(request, [](const Reply& reply) {
        if (reply.code != Reply::Success)
            complain(reply.error);
    });
    if (const QString recovery = takeRecoveryNotice(folders); !recovery.isEmpty()) {
        complain(recovery);
        shell.open(Mode::Yard);
        emit shell.app().problem(Text::tr("Petyard had to mend its data"), recovery);
    }

    std::optional<Tray> tray;
    const auto followTraySetting = [&] {
        // An X11 tray that starts later picks the icon up. Elsewhere Qt only complains of there being none.
        const bool canDock = QGuiApplication::platformName() == "xcb" || QSystemTrayIcon::isSystemTrayAvailable();
        if (!(*home)->settings().tray() || !canDock)
            tray.reset();
        else if (!tray)
            tray.emplace(shell.app());
    };
    QObject::connect(home->get(), &Home::settingsChanged, &shell, followTraySetting);
    QObject::connect(home->get(), &Home::languageChanged, &shell, [&] {
        tray.reset();
        followTraySetting();
    });
    followTraySetting();
    const int code = QGuiApplication::exec();
    (*home)->finishCommands();
    return code;
}

} // namespace

void prepareQt()
{
    // With no shaders to run, the software scene graph is the lighter one, and it repaints only what changed.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QGuiApplication::setQuitOnLastWindowClosed(false);
    QGuiApplication::setApplicationName("Petyard");
    QGuiApplication::setDesktopFileName("petyard");
#ifdef Q_OS_LINUX
    // Through XWayland, where there is one, the mini window can place itself and stay on top.
    const QByteArray wish = qgetenv("QT_QPA_PLATFORM");
    if (!qEnvironmentVariableIsEmpty("DISPLAY") && wish == "wayland")
        qputenv("QT_QPA_PLATFORM", "wayland;xcb");
    else if (!qEnvironmentVariableIsEmpty("DISPLAY") && wish.isEmpty())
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
    // Qt has its tray icon and its file dialog among the widgets.
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    for (const QFileInfo& font : QDir(Folders::standard().fonts()).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
    QGuiApplication::setFont(QFont("Quicksand Medium"));
    QGuiApplication::setWindowIcon(QIcon(":/icons/petyard.png"));

    Request request{"open", QGuiApplication::arguments().mid(1), {}};
    if (request.arguments.value(0) == tellFlag)
        return showRefusal(request.arguments.value(1));
    if (request.arguments.value(0) == abilitiesFlag)
        return printAbilities();
    if (const Command* named = findCommand(request.arguments.value(0));
        named != nullptr && named->needs == Command::Needs::Window)
        request.verb = request.arguments.takeFirst();
    const bool atLogin = request.arguments.removeAll(autostart::flag) > 0;
    if (const Status usage = checkUsage(request); !usage)
        return complain(usage.error().message, Reply::WrongUsage);
    return runApp(request, atLogin);
}

} // namespace petyard
