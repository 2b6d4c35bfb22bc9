#include "senses/portable/PortableSenses.h"

#include "core/Text.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScreen>

namespace petyard {

PortableSenses::PortableSenses(const Clock& clock) : m_clock(clock), m_pointerMovedAt(clock.elapsed())
{
    const auto watch = [this](const QScreen* screen) {
        connect(screen, &QScreen::availableGeometryChanged, this, &Senses::screensChanged);
        emit screensChanged();
    };
    for (const QScreen* screen : QGuiApplication::screens())
        watch(screen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watch);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Senses::screensChanged, Qt::QueuedConnection);
}

QStringList PortableSenses::limits() const
{
    return {Text::tr("Other windows cannot be seen here, so friends keep off title bars, and do not hide by themselves "
                     "for a fullscreen window."),
            Text::tr("Friends doze when the pointer rests, even if you are typing.")};
}

Senses::Coverage PortableSenses::coverage() const
{
    // Through XWayland, Qt loses sight of the pointer over other kinds of window.
    return {.pointer = QGuiApplication::platformName() != "xcb" || qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")};
}

Screens PortableSenses::screens() const
{
    Screens screens;
    for (const QScreen* screen : QGuiApplication::screens())
        screens.monitors.append({screen->geometry(), screen->availableGeometry(), screen->devicePixelRatio()});
    return screens;
}

std::optional<QPointF> PortableSenses::pointer()
{
    if (const QPoint now = QCursor::pos(); std::exchange(m_pointer, now) != now)
        m_pointerMovedAt = m_clock.elapsed();
    return m_pointer;
}

bool PortableSenses::isUserAway()
{
    pointer();
    return m_clock.elapsed() - m_pointerMovedAt >= awayAfterMs;
}

} // namespace petyard
