#include "ui/WindowGrip.h"

#include <QCursor>
#include <QQuickWindow>

namespace petyard {

WindowGrip::WindowGrip(QQuickItem* parent) : QQuickItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    connect(this, &WindowGrip::resizesChanged, this,
            [this] { setCursor(m_resizes ? Qt::SizeFDiagCursor : Qt::ArrowCursor); });
}

void WindowGrip::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->globalPosition();
    m_geometryAtPress = window()->geometry();
    // The window manager snaps to edges, and on Wayland is the only way. Where there is none, the drag is ours.
    const bool handedOver =
        m_resizes ? window()->startSystemResize(Qt::RightEdge | Qt::BottomEdge) : window()->startSystemMove();
    event->setAccepted(!handedOver);
}

void WindowGrip::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint moved = (event->globalPosition() - m_pressedAt).toPoint();
    if (m_resizes)
        window()->resize((m_geometryAtPress.size() + QSize(moved.x(), moved.y())).expandedTo(window()->minimumSize()));
    else
        window()->setPosition(m_geometryAtPress.topLeft() + moved);
}

} // namespace petyard
