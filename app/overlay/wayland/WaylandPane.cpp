#include "overlay/wayland/WaylandPane.h"

#include "overlay/wayland/Scene.h"

#include <QTransform>

namespace petyard::wayland {

WaylandPane::WaylandPane(Scene& scene, Role role) : m_scene(scene), m_role(role)
{
    m_scene.add(this);
}

WaylandPane::~WaylandPane()
{
    m_scene.remove(this);
}

void WaylandPane::show(const SharedSlide& slide, QPointF topLeft)
{
    if (slide == m_slide && topLeft.toPoint() == m_rect.topLeft())
        return;
    const auto previous = std::exchange(m_slide, std::static_pointer_cast<const BufferSlide>(slide));
    const QRect rect(topLeft.toPoint(), m_slide->buffer ? m_slide->size : QSize(0, 0));
    if (!previous || previous->scale != m_slide->scale)
        scaleInput();
    if (std::exchange(m_rect, rect) != rect && !m_input.isEmpty())
        m_scene.inputChanged();
    m_scene.picturesChanged();
}

void WaylandPane::setInput(const QRegion& region)
{
    if (region == m_inputInPixels)
        return;
    m_inputInPixels = region;
    if (m_slide)
        scaleInput();
}

void WaylandPane::scaleInput()
{
    m_input = QTransform::fromScale(1 / m_slide->scale, 1 / m_slide->scale).map(m_inputInPixels);
    m_scene.inputChanged();
}

} // namespace petyard::wayland
