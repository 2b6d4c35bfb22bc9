#include "stage/Walk.h"

#include <QtMath>

namespace petyard {

double Walk::speedOf(const Actor& actor, Pace pace)
{
    return (pace == Pace::Hurried ? 2.6 : 1) * 0.35 * pointsPerSize * actor.scale();
}

Millis Walk::timeFor(const Actor& actor, QPointF goal, Pace pace)
{
    return qCeil(1000 * distanceBetween(actor.feet(), goal) / speedOf(actor, pace));
}

Walk::Walk(Actor& actor, QPointF goal, Pace pace, Millis now, double speed)
    : m_start(actor.body().feet), m_goal(goal), m_since(now),
      m_duration(qCeil(1000 * distanceBetween(m_start, goal) / speed))
{
    if (m_duration == 0)
        return;
    actor.body().facesLeft = goal.x() <= m_start.x();
    actor.body().play(pace == Pace::Hurried ? clips::run : clips::walk, now);
}

bool Walk::arrives(Actor& actor, Millis now) const
{
    const bool isThere = now - m_since >= m_duration;
    actor.body().feet =
        isThere ? m_goal
                : m_start + (m_goal - m_start) * static_cast<double>(now - m_since) / static_cast<double>(m_duration);
    return isThere;
}

void Walk::shift(QPointF distance)
{
    m_start += distance;
    m_goal += distance;
}

} // namespace petyard
