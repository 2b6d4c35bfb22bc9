#pragma once

#include "core/Screens.h"
#include "stage/Ground.h"

namespace petyard {

/// A level stretch of the desktop that one friend can stand on, with its whole body in view.
struct Ledge {
    double y = 0;
    double left = 0; ///< The ends, for its feet.
    double right = 0;
    quint32 window = 0; ///< Whose title bar it is; 0 for the bottom of a work area.

    bool spans(double x) const { return x >= left - 0.5 && x <= right + 0.5; }
    bool holds(QPointF feet) const { return std::abs(feet.y() - y) < 0.5 && spans(feet.x()); }
    QPointF nearest(double x) const { return {std::clamp(x, left, std::max(left, right)), y}; }
};

/// Whether `right` begins where `left` ends. Scaled monitors may be a rounding apart.
inline bool touches(const QRectF& left, const QRectF& right)
{
    return std::abs(left.right() - right.left()) < 2;
}

/// The bottoms of the work areas, joined where they are level, and the parts of title bars that nothing covers.
QList<Ledge> ledgesFor(const QRectF& body, const Screens& screens);

/// The spot nearest to `who.feet` on the ledge where it stands in front of nobody.
std::optional<QPointF> freeSpotOn(const Ledge& ledge, const Footprint& who);

} // namespace petyard
