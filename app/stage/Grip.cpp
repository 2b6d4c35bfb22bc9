#include "stage/Grip.h"

namespace petyard {
namespace {

/// Less than this is a click with an unsteady hand.
constexpr double shortestDrag = 10;
constexpr double headPart = 0.55;

} // namespace

Grip::Grip(Stage& stage, const Actor& actor, QPointF position)
    : m_stage(stage), m_id(actor.id()), m_pressedAt(position), m_feetAtPress(actor.feet()),
      m_carries(actor.behaviour().surface() == Surface::Air)
{
    const QRectF box = actor.pose().box.translated(actor.feet());
    m_isOnHead = position.y() < box.top() + headPart * box.height();
    m_reaction = actor.clipForTouchAt(position);
    if (m_carries)
        m_stage.pickUp(m_id);
}

void Grip::moveTo(QPointF position)
{
    const QPointF moved = position - m_pressedAt;
    if (!m_carries && moved.manhattanLength() >= shortestDrag) {
        m_carries = true;
        m_stage.pickUp(m_id);
    }
    if (m_carries)
        m_stage.dragTo(m_id, m_feetAtPress + moved, position);
}

void Grip::nudge(Stage& stage, const Actor& actor, QPointF step)
{
    const QString& id = actor.id();
    const QPointF goal = actor.feet() + step;
    stage.pickUp(id);
    stage.dragTo(id, goal);
    stage.letGo(id);
}

void Grip::release()
{
    if (m_carries)
        cancel();
    else if (m_isOnHead || !m_reaction.isEmpty())
        m_stage.pat(m_id, m_reaction);
    else
        m_stage.poke(m_id);
}

void Grip::cancel()
{
    if (std::exchange(m_carries, false))
        m_stage.letGo(m_id);
}

} // namespace petyard
