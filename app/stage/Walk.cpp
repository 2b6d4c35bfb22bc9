#include "stage/Walk.h"

#include <QtMath>

namespace petyard {
namespace {

/// Null unless the clip for that pace is drawn, and has a speed.
const Clip* ownGait(const Actor& actor, Walk::Pace pace)
{
    const QString& name = pace == Walk::Pace::Hurried ? clips::run : clips::walk;
    const Clip* clip = actor.look().choose(name, actor.body().facesLeft).clip;
    return actor.look().draws(name) && clip->loops && clip->speed() >= slowestGait ? clip : nullptr;
}

} // namespace

double Walk::speedOf(const Actor& actor, Pace pace)
{
    if (const Clip* gait = ownGait(actor, pace))
        return gait->speed() * actor.scale();
    return pace == Pace::Hurried ? 2.6 * speedOf(actor, Pace::Easy) : 0.35 * pointsPerSize * actor.scale();
}

Millis Walk::timeFor(const Actor& actor, QPointF goal, Pace pace)
{
    return qCeil(1000 * distanceBetween(actor.feet(), goal) / speedOf(actor, pace));
}

Walk::Walk(Actor& actor, QPointF goal, Pace pace, Millis now, std::optional<double> usualSpeed)
    : m_start(actor.body().feet), m_goal(goal), m_since(now),
      m_duration(qCeil(1000 * distanceBetween(m_start, goal) / usualSpeed.value_or(speedOf(actor, pace))))
{
    if (m_duration == 0)
        return;
    actor.body().facesLeft = goal.x() <= m_start.x();
    actor.body().play(pace == Pace::Hurried ? clips::run : clips::walk, now);
    if (const Clip* gait = ownGait(actor, pace))
        m_gait = *gait;
}

bool Walk::arrives(Actor& actor, Millis now) const
{
    const double done = m_gait ? m_gait->travelled(now - m_since) * actor.scale() : static_cast<double>(now - m_since);
    const double whole = m_gait ? distanceBetween(m_start, m_goal) : static_cast<double>(m_duration);
    actor.body().feet = done >= whole ? m_goal : m_start + (m_goal - m_start) * std::max(done, 0.0) / whole;
    return done >= whole;
}

void Walk::shift(QPointF distance)
{
    m_start += distance;
    m_goal += distance;
}

} // namespace petyard
