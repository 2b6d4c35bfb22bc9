#include "overlay/portable/PortablePane.h"

#include "sprites/Images.h"

#include <QMouseEvent>
#include <QPainter>

namespace petyard {

PortableSlide::PortableSlide(const QImage& pixels)
    : image(pixels), shape(clickableRegion(smoothScaled(pixels, pixels.deviceIndependentSize().toSize())))
{
    // To Qt an empty mask is no mask, which would make the whole window take clicks.
    if (shape.isEmpty())
        shape = QRect(0, 0, 1, 1);
}

PortablePane::PortablePane(Role role) : m_role(role)
{
    // A window that an X11 manager handles gets a taskbar entry, and under openbox loses its click-through.
    m_window.setFlags(Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::WindowDoesNotAcceptFocus |
                      Qt::BypassWindowManagerHint | Qt::NoDropShadowWindowHint | Qt::WindowTransparentForInput);
    QSurfaceFormat transparent = m_window.format();
    transparent.setAlphaBufferSize(8);
    m_window.setFormat(transparent);
    m_window.setCursor(Qt::PointingHandCursor);
}

void PortablePane::show(const SharedSlide& slide, QPointF topLeft)
{
    const bool isNew = slide != m_slide;
    m_slide = std::static_pointer_cast<const PortableSlide>(slide);
    if (const QRect wanted(topLeft.toPoint(), m_slide->image.deviceIndependentSize().toSize());
        m_window.geometry() != wanted)
        m_window.setGeometry(wanted);
    if (isNew) {
        m_window.setMask(m_slide->shape);
        m_window.update();
    }
    if (!m_window.isVisible())
        m_window.setVisible(true);
}

void PortablePane::setInput(const QRegion& region)
{
    m_window.setFlag(Qt::WindowTransparentForInput, region.isEmpty());
}

bool PortablePane::Window::event(QEvent* event)
{
    const auto mouse = [event] { return static_cast<QMouseEvent*>(event); };
    if (event->type() == QEvent::MouseButtonPress)
        emit m_pane.pressed(mouse()->button(), mouse()->globalPosition());
    else if (event->type() == QEvent::MouseButtonRelease)
        emit m_pane.released(mouse()->button(), mouse()->globalPosition());
    else if (event->type() == QEvent::MouseMove &&
             (m_pane.m_role != Role::Ornament || mouse()->buttons() != Qt::NoButton))
        emit m_pane.moved(mouse()->globalPosition());
    else if (event->type() == QEvent::Leave)
        emit m_pane.pointerLeft();
    return QRasterWindow::event(event);
}

void PortablePane::Window::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(QPoint(), m_pane.m_slide->image);
}

} // namespace petyard
