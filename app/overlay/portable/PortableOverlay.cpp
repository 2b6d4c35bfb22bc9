#include "overlay/portable/PortableOverlay.h"

#include "overlay/portable/PortablePane.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScreen>

namespace petyard {

PortableOverlay::PortableOverlay(const Clock& clock) : m_clock(clock), m_pointerMovedAt(clock.elapsed())
{
    const auto watch = [this](const QScreen* screen) {
        connect(screen, &QScreen::availableGeometryChanged, this, &Overlay::screensChanged);
        emit screensChanged();
    };
    for (const QScreen* screen : QGuiApplication::screens())
        watch(screen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watch);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Overlay::screensChanged, Qt::QueuedConnection);
}

QStringList PortableOverlay::limits() const
{
    return {tr("Other windows cannot be seen here, so friends keep off title bars, and do not hide by themselves "
               "for a fullscreen window."),
            tr("Friends doze when the pointer rests, even if you are typing.")};
}

SharedSlide PortableOverlay::upload(const QImage& image)
{
    return std::make_shared<PortableSlide>(image);
}

std::unique_ptr<Pane> PortableOverlay::createPane(Pane::Role role)
{
    return std::make_unique<PortablePane>(role);
}

Screens PortableOverlay::screens() const
{
    Screens screens;
    for (const QScreen* screen : QGuiApplication::screens())
        screens.monitors.append({screen->geometry(), screen->availableGeometry(), screen->devicePixelRatio()});
    return screens;
}

std::optional<QPointF> PortableOverlay::pointer()
{
    if (const QPoint now = QCursor::pos(); std::exchange(m_pointer, now) != now)
        m_pointerMovedAt = m_clock.elapsed();
    return m_pointer;
}

bool PortableOverlay::isUserAway()
{
    pointer();
    return m_clock.elapsed() - m_pointerMovedAt >= awayAfterMs;
}

} // namespace petyard
