#include "stage/Actor.h"

#include <numbers>

namespace petyard {
namespace {

constexpr Millis gazeStepMs = 2 * tickMs;
constexpr Millis cheerMs = 900;
constexpr Millis snoreMs = 40 * tickMs;
constexpr double swingPeriodMs = 2200;
constexpr double widestSway = 22;
/// The format has no sleep. Most pets blink in this frame of their idle loop.
constexpr qsizetype blinkFrame = 2;
/// Slower than this, up or down, is the top of a jump.
constexpr double hangingSpeed = 250;

} // namespace

Millis Actor::show(const Surroundings& world)
{
    const Millis next = std::min(showCell(world), m_speaksUntil);
    m_pose.cheer = m_pattedAt ? std::min(1.0, static_cast<double>(world.now - *m_pattedAt) / cheerMs) : 1;
    showProp(world);
    const bool swings = m_doing == Doing::Busy && pastime() == Pastime::Swinging;
    if (swings) {
        // It dies down at both ends, so that the swing is never left hanging askew.
        const double strength =
            std::min(1.0, static_cast<double>(std::min(world.now - m_since, m_until - world.now)) / swingPeriodMs);
        m_pose.sway = widestSway * strength *
                      std::sin(2 * std::numbers::pi * static_cast<double>(world.now - m_since) / swingPeriodMs);
        m_pose.feet.setX(m_start.x() + m_pose.sway);
    }
    const bool glides = swings || m_doing == Doing::Walking || m_doing == Doing::Leaping || m_doing == Doing::Falling;
    return glides || m_pose.cheer < 1 ? world.now + 1 : next;
}

Millis Actor::showCell(const Surroundings& world)
{
    const SheetSurvey& figure = m_frames->figure();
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
    const bool mayGaze = m_doing == Doing::Resting && !isOnDuty();
    if (const std::optional<QPointF> sight = mayGaze ? lineOfSight(world) : std::nullopt) {
        if (const Cell gaze = sheet::gazeCell(sheet::gazeToward(*sight)); figure.isDrawn(gaze)) {
            m_pose.cell = gaze;
            next = std::min(next, world.now + gazeStepMs);
        }
    }
    if (m_doing == Doing::Busy && m_state == State::Idle && m_errand && m_errand->sight) {
        if (const Cell gaze = sheet::gazeCell(sheet::gazeToward(*m_errand->sight - eyesOn(world.ground)));
            figure.isDrawn(gaze))
            m_pose.cell = gaze;
    }
    return next;
}

void Actor::showProp(const Surroundings& world)
{
    const bool isThere = m_doing == Doing::Busy;
    if (isThere && m_errand && m_errand->sight)
        m_pose.facesLeft = m_errand->sight->x() < feet().x();
    if (pastime() == Pastime::Fishing)
        m_pose.prop = Prop::Rod;
    else if (pastime() == Pastime::Netting)
        m_pose.prop = Prop::Net;
    else if (pastime() == Pastime::Watering && isThere)
        m_pose.prop = Prop::Can;
    else
        m_pose.prop = world.ground.isWetAt(feet()) ? Prop::Umbrella : Prop::None;
}

QPointF Actor::eyesOn(const Ground& ground) const
{
    const SheetSurvey& figure = m_frames->figure();
    return feet() + (figure.eyes() - figure.feet({})) * scaleOn(ground);
}

std::optional<QPointF> Actor::lineOfSight(const Surroundings& world) const
{
    if (!world.pointer || !world.pointer->isMoving(world.now))
        return std::nullopt;
    const QPointF eyes = eyesOn(world.ground);
    if (distanceBetween(eyes, world.pointer->position) > world.ground.sightRange())
        return std::nullopt;
    return world.pointer->position - eyes;
}

} // namespace petyard
