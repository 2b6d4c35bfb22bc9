#include "overlay/portable/PortableOverlay.h"

#include "overlay/portable/FriendWindow.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScreen>

namespace petyard {

PortableOverlay::PortableOverlay(App& app) : m_app(app)
{
    const auto watch = [this](const QScreen* screen) {
        connect(screen, &QScreen::availableGeometryChanged, this, &Overlay::workAreasChanged);
        emit workAreasChanged();
    };
    for (const QScreen* screen : QGuiApplication::screens())
        watch(screen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watch);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Overlay::workAreasChanged, Qt::QueuedConnection);
}

std::unique_ptr<QObject> PortableOverlay::show(Actor& actor)
{
    auto window = std::make_unique<FriendWindow>(m_app, actor);
    connect(&window->sprite(), &Sprite::menuRequested, this,
            [this, id = actor.id()](QPoint position) { emit menuRequested(id, position); });
    return window;
}

QList<QRectF> PortableOverlay::workAreas() const
{
    QList<QRectF> areas;
    for (const QScreen* screen : QGuiApplication::screens())
        areas.append(screen->availableGeometry());
    return areas;
}

QPointF PortableOverlay::pointer() const
{
    return QCursor::pos();
}

} // namespace petyard
