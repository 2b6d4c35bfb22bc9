#pragma once

#include "overlay/x11/X11Slide.h"

namespace petyard {

/// One still, clear window along a monitor's floor, in which friends are drawn. Under a compositor that costs half of
/// moving a window for each. It takes no input.
class X11Strip {
public:
    struct Figure {
        std::shared_ptr<const X11Slide> slide;
        QRect rect; ///< On the root window.

        QRect art() const { return slide->art().translated(rect.topLeft()); }
        bool operator==(const Figure&) const = default;
    };

    X11Strip(X11Connection& x, const QRect& area);
    ~X11Strip();
    Q_DISABLE_COPY_MOVE(X11Strip)

    xcb_window_t window() const { return m_window; }
    const QRect& area() const { return m_area; }
    /// From the lowest up. Only what differs from the last call is painted.
    void show(const QList<Figure>& figures);
    /// The server has lost what it showed.
    void repaintAll() { paint(m_area); }

private:
    void paint(const QRect& part);

    X11Connection& m_x;
    QRect m_area;
    xcb_window_t m_window;
    xcb_render_picture_t m_picture;
    /// Figures that overlap are put together here, so that the compositor never sees one missing.
    xcb_render_picture_t m_scratch;
    QList<Figure> m_figures;
};

} // namespace petyard
