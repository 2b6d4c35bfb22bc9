#include "ui/workbench/Placement.h"

#include <QHash>

namespace petyard {
namespace {

struct ClipUse {
    Surface surface = Surface::Floor;
    double speed = 0; ///< The one that docs/pets.md tells creators to draw for.
};

ClipUse usualUseOf(const Clip& clip)
{
    static const QHash<QString, ClipUse> uses{
        {clips::walkLeft, {Surface::Floor, 67}}, {clips::walkRight, {Surface::Floor, 67}},
        {clips::run, {Surface::Floor, 175}},     {clips::climb, {Surface::Wall, 50}},
        {clips::hang, {Surface::Ceiling, 50}},   {clips::lean, {Surface::Wall}},
        {clips::carried, {Surface::Hand}},       {clips::fall, {Surface::Air}}};
    return uses.value(clip.name, uses.value(withoutSide(clip.name)));
}

Facing sideOf(const Clip& clip)
{
    return withoutSide(clip.name) == clip.name ? clip.faces
                                               : fromName<Facing>(clip.name.section('-', -1)).value_or(clip.faces);
}

} // namespace

Placement::Placement(const Clip& clip, std::optional<Surface> wanted)
{
    const ClipUse usual = usualUseOf(clip);
    const Surface surface = wanted.value_or(usual.surface);
    const double speed = surface == usual.surface ? (clip.speed() > 0 ? clip.speed() : usual.speed) : 0;
    const Facing side = sideOf(clip);
    const QRectF art = clip.box();
    // Without an anchor of its own, the nearest edge of the art touches.
    QPointF edge;
    if (surface == Surface::Wall) {
        // A climber faces its wall, and one who leans has it behind.
        const bool leans = withoutSide(clip.name) == clips::lean;
        const bool isOnRight = side == (leans ? Facing::Left : Facing::Right);
        m_edges = isOnRight ? Qt::RightEdge : Qt::LeftEdge;
        m_edges.setFlag(Qt::BottomEdge, leans);
        edge = {isOnRight ? art.right() : art.left(), leans ? 0 : art.center().y()};
        m_velocity = {0, -speed};
    } else if (surface != Surface::Air && surface != Surface::Hand) {
        m_edges = surface == Surface::Ceiling ? Qt::TopEdge : Qt::BottomEdge;
        edge = {0, surface == Surface::Ceiling ? art.top() : 0};
        m_velocity = {side == Facing::Left ? -speed : speed, 0};
    }
    m_fromAnchor = clip.hasOwnAnchor ? QPointF() : edge;
    for (const Frame& frame : clip.frames)
        m_reach |= QRectF(-contactOf(frame), frame.size);
}

} // namespace petyard
