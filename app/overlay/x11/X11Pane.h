#pragma once

#include "overlay/x11/X11Slide.h"

namespace petyard {

/// An override-redirect window: a managed one gets a taskbar entry, and loses its click-through under openbox.
/// The slide is its background, so the server repaints it without waking us.
class X11Pane final : public Pane {
public:
    /// `scale` is the server's pixels per unit, and may change while the pane lives.
    X11Pane(X11Connection& x, Role role, xcb_cursor_t cursor, const double& scale);
    ~X11Pane() override;

    xcb_window_t window() const { return m_window; }
    Role role() const { return m_role; }

    void setTitle(const QString& title) override;
    void show(const SharedSlide& slide, QPointF topLeft) override;
    void setInput(const QRegion& region) override;

private:
    void handle(const xcb_generic_event_t& event);

    X11Connection& m_x;
    Role m_role;
    const double& m_scale;
    xcb_window_t m_window;
    std::shared_ptr<const X11Slide> m_slide;
    QRect m_geometry;
};

} // namespace petyard
