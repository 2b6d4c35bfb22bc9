#pragma once

#include "core/Screens.h"
#include "overlay/x11/X11Pane.h"
#include "overlay/x11/X11Strip.h"

#include <QDeadlineTimer>

namespace petyard {

/// Moves friends into a strip while several walk on one floor, and back into their own windows once they rest.
class X11Crowd {
public:
    explicit X11Crowd(X11Connection& x) : m_x(x) {}

    /// The monitors' work areas, in the server's pixels. With none, there are no strips.
    void setFloors(const QList<QRect>& workAreas);
    /// Sends what has changed in each pane. True if windows were made, which have to be stacked.
    bool send(const QList<X11Pane*>& panes);
    QList<xcb_window_t> windows() const;
    void repaint(xcb_window_t window);

private:
    struct Floor {
        QRect workArea;
        std::unique_ptr<X11Strip> strip;
        QDeadlineTimer crowdedUntil;
    };

    bool fitStrip(Floor& floor, const QList<X11Pane*>& panes);

    X11Connection& m_x;
    std::vector<Floor> m_floors;
};

} // namespace petyard
