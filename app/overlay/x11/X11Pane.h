#pragma once

#include "overlay/x11/X11Slide.h"

namespace petyard {

/// Override-redirect: a managed window gets a taskbar entry, and loses its click-through under openbox.
/// It is not mapped yet, and takes no clicks.
xcb_window_t createClearWindow(const X11Connection& x, const QRect& rect, uint32_t events, xcb_cursor_t cursor);

/// A window whose background is the slide, so the server repaints it without waking us. While a strip draws it
/// instead, that window is cut to nothing, and an invisible one takes its clicks.
class X11Pane final : public Pane {
public:
    /// `scale` is the server's pixels per unit, and may change while the pane lives.
    X11Pane(X11Connection& x, Role role, xcb_cursor_t cursor, const double& scale);
    ~X11Pane() override;

    void setTitle(const QString& title) override;
    void show(const SharedSlide& slide, QPointF topLeft) override;
    void setInput(const QRegion& region) override;

    QList<xcb_window_t> windows() const;
    Role role() const { return m_role; }
    const std::shared_ptr<const X11Slide>& slide() const { return m_slide; }
    const QRect& rect() const { return m_rect; }
    /// Since it was last sent.
    bool hasMoved() const { return m_hasMoved; }

    void send();
    /// For one that a strip draws. True if that took a new window.
    bool sendInputOnly();

private:
    /// What the server has been told of a window.
    struct Told {
        xcb_window_t window = XCB_NONE;
        QRect rect;
        QRegion input;
    };

    uint32_t events() const;
    void place(Told& told);
    void takeInput(Told& told, const QRegion& region);
    void handle(const xcb_generic_event_t& event);

    X11Connection& m_x;
    Role m_role;
    const double& m_scale;
    xcb_cursor_t m_cursor;
    std::shared_ptr<const X11Slide> m_slide;
    QRect m_rect;
    QRegion m_input;
    bool m_hasMoved = false;
    bool m_hasStopped = false;

    Told m_own;
    Told m_catcher;
    std::shared_ptr<const X11Slide> m_background;
    bool m_isInStrip = false;
};

} // namespace petyard
