#pragma once

#include "core/Look.h"
#include "stage/Behaviour.h"

namespace petyard {

/// How the workbench sets a clip against a surface. All is in the pixels of a 192×208 cell.
class Placement {
public:
    /// With no surface, against the one that the clip's name is for.
    Placement(const Clip& clip, std::optional<Surface> wanted);

    /// Where the figure has something solid: below it for a floor, and nowhere in the air.
    Qt::Edges edges() const { return m_edges; }
    /// The point of one of the clip's frames that touches the surface.
    QPointF contactOf(const Frame& frame) const { return frame.anchor + m_fromAnchor; }
    /// The box around all the clip's cells, with the contact at the origin.
    QRectF reach() const { return m_reach; }
    /// How far a friend goes along the surface in a second. It is null unless the clip is one for travelling there.
    QPointF velocity() const { return m_velocity; }

private:
    Qt::Edges m_edges;
    QPointF m_fromAnchor;
    QRectF m_reach;
    QPointF m_velocity;
};

} // namespace petyard
