#include "overlay/portable/FriendWindow.h"

#include "sprites/Images.h"

namespace petyard {

FriendWindow::FriendWindow(App& app, Actor& actor) : m_actor(&actor), m_sprite(new Sprite(contentItem()))
{
    // A window that an X11 manager handles gets a taskbar entry, and under openbox loses its click-through.
    setFlags(Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::WindowDoesNotAcceptFocus |
             Qt::BypassWindowManagerHint | Qt::NoDropShadowWindowHint);
    QSurfaceFormat transparent = format();
    transparent.setAlphaBufferSize(8);
    setFormat(transparent);
    setColor(Qt::transparent);

    connect(m_sprite, &Sprite::posed, this, &FriendWindow::follow);
    m_sprite->setSubject(&app, actor.id());
}

void FriendWindow::follow()
{
    if (!m_actor || !m_actor->hasArrived() || m_actor->place() != Place::Desktop)
        return;
    if (const QString wanted = "Petyard friend: " + m_actor->name(); title() != wanted)
        setTitle(wanted);
    if (const QRect wanted((m_sprite->feet() - m_sprite->footing()).toPoint(), m_sprite->size().toSize());
        geometry() != wanted)
        setGeometry(wanted);
    shapeToArt();
    if (!isVisible())
        setVisible(true);
}

void FriendWindow::shapeToArt()
{
    const int cellWidth = qRound(m_sprite->width());
    if (m_shapedFrames.lock() != m_actor->frames() || m_shapedWidth != cellWidth) {
        m_shapes.clear();
        m_shapedFrames = m_actor->frames();
        m_shapedWidth = cellWidth;
    }
    QRegion& shape = m_shapes[sheet::indexOf(m_actor->cell())];
    if (shape.isEmpty()) {
        const Picture picture = m_actor->frames()->picture(m_actor->cell(), cellWidth);
        shape = clickableRegion(picture.image).translated(picture.offset);
        // To Qt an empty mask is no mask, which would make the whole window take clicks.
        if (shape.isEmpty())
            shape = QRect(picture.offset, QSize(1, 1));
    }
    if (mask() != shape)
        setMask(shape);
}

} // namespace petyard
