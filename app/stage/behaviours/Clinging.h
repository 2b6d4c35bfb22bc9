#pragma once

#include "stage/behaviours/List.h"

namespace petyard::behaviours {

inline bool mayClimb(const Actor& self, const Surroundings& world)
{
    return world.ground.hasGravity() && self.mayWalk(world) && world.manners.climb;
}

/// What climbing and hanging share.
class Clinging : public Behaviour {
public:
    Clinging(const QString& clip, bool isAsked) : m_clip(clip), m_isAsked(isAsked) {}

    Doing doing() const override { return Doing::Busy; }
    bool canGoOn(const Actor& self, const Surroundings& world) const override { return mayClimb(self, world); }

    void begin(Actor& self, const Surroundings& world) override
    {
        self.body().play(m_clip, world.now);
        m_last = world.now;
    }

    Step step(Actor& self, const Surroundings& world) final
    {
        constexpr double pointsASecond = 50;
        // It goes on from where it was after a stall, or a time out of sight.
        constexpr Millis longestStepMs = 100;
        // What cannot be done up here is not given way to: it lets go, and does that below.
        const bool isWanted = !m_isAsked && (world.isBedtime || !self.duty().clip.isEmpty());
        if (isWanted || self.isAwaited() || !self.look().draws(m_clip))
            return Step::over(fall({}));
        const Millis passed = std::min(world.now - std::exchange(m_last, world.now), longestStepMs);
        // It holds still for its bubble to be read.
        self.body().touches.heldFrame = self.isSpeaking() ? std::optional<qsizetype>(0) : std::nullopt;
        const Clip& clip = *self.look().choose(m_clip, self.body().facesLeft).clip;
        const Millis played = world.now - self.body().clipSince;
        const double points = clip.loops && clip.speed() >= slowestGait
                                  ? clip.travelled(played) - clip.travelled(played - passed)
                                  : pointsASecond * static_cast<double>(passed) / 1000;
        return advance(self, world, self.isSpeaking() ? 0 : points * self.scale());
    }

protected:
    /// Goes on by `way`, in the ground's units.
    virtual Step advance(Actor& self, const Surroundings& world, double way) = 0;
    bool isAsked() const { return m_isAsked; }

private:
    QString m_clip;
    bool m_isAsked;
    Millis m_last = 0;
};

} // namespace petyard::behaviours
