#include "stage/Actor.h"

namespace petyard {
namespace {

constexpr Millis gazeStepMs = 2 * tickMs;
constexpr Millis cheerMs = 900;
constexpr Millis snoreMs = 40 * tickMs;
/// The format has no sleep. Most pets blink in this frame of their idle loop.
constexpr qsizetype blinkFrame = 2;
/// Slower than this, up or down, is the top of a jump.
constexpr double hangingSpeed = 250;

} // namespace

Millis Actor::show(const Surroundings& world)
{
    const Millis next = std::min(showCell(world), m_speaksUntil);
    m_pose.cheer = m_pattedAt ? std::min(1.0, static_cast<double>(world.now - *m_pattedAt) / cheerMs) : 1;
    const bool glides = m_doing == Doing::Walking || m_doing == Doing::Leaping || m_doing == Doing::Falling;
    return glides || m_pose.cheer < 1 ? world.now + 1 : next;
}

Millis Actor::showCell(const Surroundings& world)
{
    const Figure& figure = m_frames->figure();
    const Animation& animation = figure.animation(m_state);
    const qsizetype middle = animation.frames().size() / 2;
    const auto hold = [&](qsizetype frame) {
        m_pose.cell = animation.frames()[std::clamp<qsizetype>(frame, 0, animation.frames().size() - 1)].cell;
    };
    const bool isStill = world.manners.reducedMotion;
    m_pose.snores = 0;

    if (m_doing == Doing::Dozing) {
        hold(blinkFrame);
        m_pose.snores = isStill ? 3 : static_cast<int>(1 + world.now / snoreMs % 3);
        return isStill ? never : (world.now / snoreMs + 1) * snoreMs;
    }
    if (m_doing == Doing::Falling || m_doing == Doing::Leaping) {
        hold(middle + std::clamp(static_cast<int>(m_velocity.y() / hangingSpeed), -1, 1));
        return never;
    }

    Millis next = m_until;
    if (isStill) {
        hold(m_state == State::Idle ? 0 : middle);
    } else {
        const Animation::Moment moment = animation.at(world.now - m_since);
        m_pose.cell = moment.cell;
        next = std::min(next, world.now + moment.remaining);
    }
    if (const std::optional<QPointF> sight = m_doing == Doing::Resting ? lineOfSight(world) : std::nullopt) {
        if (const Cell gaze = sheet::gazeCell(sheet::gazeToward(*sight)); figure.isDrawn(gaze)) {
            m_pose.cell = gaze;
            next = std::min(next, world.now + gazeStepMs);
        }
    }
    return next;
}

std::optional<QPointF> Actor::lineOfSight(const Surroundings& world) const
{
    if (!world.pointer || !world.pointer->isMoving(world.now))
        return std::nullopt;
    const Figure& figure = m_frames->figure();
    const QPointF eyes = feet() + (figure.eyes() - figure.feet({})) * scaleOn(world.ground);
    if (distanceBetween(eyes, world.pointer->position) > world.ground.sightRange())
        return std::nullopt;
    return world.pointer->position - eyes;
}

} // namespace petyard
