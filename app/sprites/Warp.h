#pragma once

#include <QPointF>

namespace petyard {

/// Motion that is given to a drawn frame. Whole numbers, so that a small change makes no new picture.
struct Warp {
    int tilt = 0;   ///< Degrees, clockwise.
    int squash = 0; ///< Percent of its height. It grows wider by half as much.
    QPointF pivot;  ///< From the frame's anchor, in points.

    bool isNone() const { return tilt == 0 && squash == 0; }
    bool operator==(const Warp&) const = default;
};

} // namespace petyard
