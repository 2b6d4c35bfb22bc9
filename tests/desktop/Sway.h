#pragma once

#include "support/Desk.h"
#include "support/Scratch.h"

#include <QDir>
#include <QImage>

#include <csignal>

#include <unistd.h>
#include <xcb/xcb.h>

namespace petyard::testing {

/// A sway of its own, in a window of the test's X server, so that xdotool is its mouse and keyboard.
/// This process and its children take it for the user's compositor. Make it after the Scratch.
class Sway {
public:
    static constexpr QSize outputPixels{1000, 700};
    static constexpr QRgb wallpaper = 0xff406080;

    /// The outputs are X11-1 and, to its right, X11-2. `settings` are more lines for its configuration.
    explicit Sway(const QString& settings = {}, int outputs = 1)
    {
        writeBytes(m_folder.filePath("config"), QString("xwayland disable\n"
                                                        "default_border none\n"
                                                        "focus_follows_mouse no\n"
                                                        "mouse_warping none\n"
                                                        "output * mode %1x%2 background %3 solid_color\n"
                                                        "output X11-1 position 0 0\n"
                                                        "output X11-2 position %1 0\n"
                                                        "input type:pointer map_to_output *\n%4\n")
                                                    .arg(outputPixels.width())
                                                    .arg(outputPixels.height())
                                                    .arg(QColor(wallpaper).name(), settings)
                                                    .toUtf8());
        QFile::copy(qEnvironmentVariable("XAUTHORITY"), m_folder.filePath("xauthority"));
        QStringList line{"env",
                         "-i",
                         "PATH=" + qEnvironmentVariable("PATH"),
                         "DISPLAY=" + qEnvironmentVariable("DISPLAY"),
                         "XAUTHORITY=" + m_folder.filePath("xauthority"),
                         "HOME=" + m_folder.path(),
                         "XDG_RUNTIME_DIR=" + m_folder.path(),
                         "SWAYSOCK=" + m_folder.filePath("control"),
                         "WLR_BACKENDS=x11",
                         "WLR_RENDERER=pixman",
                         "WLR_X11_OUTPUTS=" + QString::number(outputs),
                         "sway",
                         "--unsupported-gpu",
                         "--config",
                         m_folder.filePath("config")};
        // Sway refuses to run as root.
        if (geteuid() == 0) {
            runProgram("chown", {"-R", "65534:65534", m_folder.path()});
            line = QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} + line;
        }
        m_process.emplace(line.first(), line.mid(1));
        if (!eventually([this] { return run("nop"); }))
            qFatal("Sway did not start: %s", m_process->readAllStandardError().constData());
        const QStringList sockets = QDir(m_folder.path()).entryList({"wayland-?"}, QDir::System);
        qputenv("WAYLAND_DISPLAY", QFile::encodeName(m_folder.filePath(sockets.value(0))));

        const auto isPapered = [this, outputs] {
            const QImage screen = screenshot();
            const int width = screen.height() * outputPixels.width() / outputPixels.height();
            return width > 0 && screen.width() == outputs * width && screen.pixel(9, 9) == wallpaper &&
                   screen.pixel(screen.width() - 9, 9) == wallpaper;
        };
        if (!eventually(isPapered))
            qFatal("Sway shows no wallpaper");
        // With no window manager, the outputs' windows lie on one another. The first is the mouse's for all of them.
        xdotool(QString("windowraise %1 windowfocus %1 mousemove 1 1").arg(outputWindows().value(0)));
    }

    QString controlSocket() const { return m_folder.filePath("control"); }

    bool run(const QString& command) const
    {
        return runProgram("swaymsg", {"--socket", m_folder.filePath("control"), command}).code == 0;
    }

    /// All outputs, without the cursor, in real pixels.
    QImage screenshot(double scale = 1) const
    {
        const QString file = m_pictures.filePath("screen.ppm");
        QFile::remove(file);
        runProgram("grim", {"-t", "ppm", "-s", QString::number(scale), file});
        return QImage(file);
    }

    /// Asks the last output's window to close, as a window manager would. Sway cannot disable such an output.
    /// It listens only if the atoms existed when it started, which a QGuiApplication sees to.
    static void unplugLastOutput()
    {
        const std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> x(xcb_connect(nullptr, nullptr),
                                                                             xcb_disconnect);
        const auto atom = [&x](std::string_view name) {
            const std::unique_ptr<xcb_intern_atom_reply_t, decltype(&free)> reply(
                xcb_intern_atom_reply(x.get(), xcb_intern_atom(x.get(), 0, name.size(), name.data()), nullptr), free);
            return reply->atom;
        };
        const xcb_client_message_event_t message{.response_type = XCB_CLIENT_MESSAGE,
                                                 .format = 32,
                                                 .window = outputWindows().last(),
                                                 .type = atom("WM_PROTOCOLS"),
                                                 .data = {.data32 = {atom("WM_DELETE_WINDOW")}}};
        free(xcb_request_check(
            x.get(), xcb_send_event_checked(x.get(), 0, message.window, 0, reinterpret_cast<const char*>(&message))));
    }

    void signal(int number) const { kill(static_cast<pid_t>(m_process->processId()), number); }

private:
    /// xdotool cannot find them by name. Ids grow in the order of making.
    static QList<xcb_window_t> outputWindows()
    {
        QList<xcb_window_t> windows;
        for (const QString& line : runProgram("xwininfo", {"-root", "-children"}).out.split('\n')) {
            if (line.contains(QString(" %1x%2+").arg(outputPixels.width()).arg(outputPixels.height())))
                windows.append(line.trimmed().section(' ', 0, 0).toUInt(nullptr, 16));
        }
        std::ranges::sort(windows);
        return windows;
    }

    QTemporaryDir m_folder;
    QTemporaryDir m_pictures;
    std::optional<Background> m_process;
};

/// The box around all that is not background.
inline QRect covered(const QImage& screen, QRgb background = Sway::wallpaper)
{
    QRect box;
    for (int y = 0; y < screen.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(screen.constScanLine(y));
        for (int x = 0, width = screen.width(); x < width; ++x) {
            if (line[x] != background)
                box |= QRect(x, y, 1, 1);
        }
    }
    return box;
}

} // namespace petyard::testing
