#include "stage/Body.h"

namespace petyard {
namespace {

constexpr Millis cheerMs = 900;

} // namespace

void Body::play(const QString& name, Millis now)
{
    clip = name;
    clipSince = now;
}

void Body::keepPlaying(const QString& name, Millis now)
{
    if (clip != name)
        play(name, now);
}

std::pair<Pose, Millis> Body::pose(const Look& look, double scale, Millis now, bool isStill) const
{
    const Clip& asked = *look.choose(clip, facesLeft).clip;
    const Millis endsAt = asked.loops || asked.traits.then.isEmpty() || touches.heldFrame || isStill
                              ? never
                              : clipSince + asked.duration();
    const auto [shown, isMirrored] = look.choose(now < endsAt ? clip : asked.traits.then, facesLeft);
    const bool isIdle = withoutSide(shown->name) == clips::idle;
    Clip::Moment moment = shown->at(now - (now < endsAt ? clipSince : endsAt));
    if (touches.heldFrame || isStill) {
        const qsizetype count = shown->frames.size();
        moment = {std::clamp<qsizetype>(touches.heldFrame.value_or(isIdle ? 0 : count / 2), 0, count - 1)};
    }
    // A bubble does not bob along with the nine states, but comes down to a friend who lies.
    QRectF box = isBaselineClip(shown->name) ? look.body() : shown->box();
    if (isMirrored)
        box.moveLeft(-box.right());
    Pose pose{.feet = feet + QPointF(touches.sway, 0),
              .anchorOffset = touches.anchorOffset,
              .box = QRectF(box.topLeft() * scale + touches.anchorOffset, box.size() * scale),
              .clip = shown->name,
              .frameIndex = moment.index,
              .frame = isMirrored ? shown->frames[moment.index].mirrored() : shown->frames[moment.index],
              .isMirrored = isMirrored,
              .facesLeft = facesLeft,
              .cheer = cheeredAt ? std::min(1.0, static_cast<double>(now - *cheeredAt) / cheerMs) : 1,
              .gain = now - gainedAt < cheerMs ? gain : 0,
              .trophy = now < trophyUntil ? trophy : QString(),
              .isIndoors = touches.isIndoors,
              .sway = touches.sway,
              .warp = touches.warp};
    if (const Frame* gaze = touches.gaze && isIdle ? look.gazeToward(*touches.gaze) : nullptr) {
        pose.clip = clips::gazes;
        pose.frameIndex = gaze - look.find(clips::gazes)->frames.constData();
        pose.frame = *gaze;
        pose.isMirrored = false;
    }
    pose.anchorOffset.ry() -= lift;
    pose.box.translate(0, -lift);
    Millis next = moment.remaining ? now + *moment.remaining : never;
    next = now < endsAt ? std::min(next, endsAt) : next;
    next = now < trophyUntil ? std::min(next, trophyUntil) : next;
    if (touches.snores) {
        pose.snores = isStill ? 3 : static_cast<int>(1 + now / snoreMs % 3);
        next = std::min(next, isStill ? never : (now / snoreMs + 1) * snoreMs);
    }
    return {pose, pose.cheer < 1 ? now + 1 : next};
}

} // namespace petyard
