#pragma once

#include "overlay/wayland/SlidePool.h"

namespace petyard::wayland {

class Scene;

/// Only notes what it is told. The Scene passes that on to each output that the pane touches.
class WaylandPane final : public Pane {
public:
    WaylandPane(Scene& scene, Role role);
    ~WaylandPane() override;

    /// A subsurface has no title.
    void setTitle(const QString& /*title*/) override {}
    void show(const SharedSlide& slide, QPointF topLeft) override;
    void setInput(const QRegion& region) override;

    Role role() const { return m_role; }
    const std::shared_ptr<const BufferSlide>& slide() const { return m_slide; }
    /// On the desktop. Empty while there is nothing to show.
    QRect rect() const { return m_rect; }
    /// In the desktop's units, from the corner of `rect`.
    const QRegion& input() const { return m_input; }

private:
    void scaleInput();

    Scene& m_scene;
    Role m_role;
    std::shared_ptr<const BufferSlide> m_slide;
    QRect m_rect;
    QRegion m_inputInPixels;
    QRegion m_input;
};

} // namespace petyard::wayland
