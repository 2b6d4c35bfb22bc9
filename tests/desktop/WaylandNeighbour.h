#pragma once

#include "support/Program.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QRasterWindow>
#include <QTextStream>

namespace petyard::testing {

/// Another program's window on Wayland. A process has one Qt platform, so the test starts itself again for it.
class WaylandNeighbour {
public:
    static constexpr const char* flag = "--neighbour";
    static constexpr QRgb colour = 0xff80c0a0;

    WaylandNeighbour()
        : m_process("env", {"QT_QPA_PLATFORM=wayland", "QT_WAYLAND_DISABLE_WINDOWDECORATION=1",
                            QCoreApplication::applicationFilePath(), flag})
    {
    }

    /// The keys that it got, with a star for each click.
    QString heard()
    {
        m_heard += QString::fromUtf8(m_process.readAllStandardOutput());
        return m_heard;
    }

    /// The other process's `main`.
    static int run(int argc, char** argv)
    {
        const QGuiApplication application(argc, argv);
        Window window;
        window.show();
        return QGuiApplication::exec();
    }

private:
    class Window : public QRasterWindow {
        void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(QRect({}, size()), colour); }
        void keyPressEvent(QKeyEvent* event) override
        {
            if (!event->isAutoRepeat())
                QTextStream(stdout) << event->text();
        }
        void mouseReleaseEvent(QMouseEvent* /*event*/) override { QTextStream(stdout) << '*'; }
    };

    Background m_process;
    QString m_heard;
};

} // namespace petyard::testing
