#include "ui/WindowGrip.h"

#include "ui/ArrowKeys.h"

#include <QCursor>
#include <QQuickWindow>
#include <QScreen>

namespace petyard {

WindowGrip::WindowGrip(QQuickItem* parent) : QQuickItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    connect(this, &WindowGrip::resizesChanged, this,
            [this] { setCursor(m_resizes ? Qt::SizeFDiagCursor : Qt::ArrowCursor); });
}

void WindowGrip::keyPressEvent(QKeyEvent* event)
{
    constexpr int pixelsPerPress = 20;
    const QPoint step = directionOf(*event) * pixelsPerPress;
    event->setAccepted(!step.isNull());
    if (step.isNull())
        return;
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        const QSize wanted = window()->size() + QSize(step.x(), step.y());
        window()->resize(wanted.boundedTo(window()->screen()->availableSize()).expandedTo(window()->minimumSize()));
    } else if (window()->screen()->virtualSiblingAt(window()->geometry().center() + step) != nullptr) {
        window()->setPosition(window()->position() + step);
    }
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
