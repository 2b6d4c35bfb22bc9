#pragma once

#include "stage/Walk.h"

namespace petyard::behaviours {

/// A way to a spot that may move, as a part of any behaviour: round the pond, or from ledge to ledge.
class Beeline {
public:
    enum class Gait { Walk, Dash };

    /// The step to answer with. None once the friend is there, is as near as it can get, or may not walk.
    std::optional<Step> follow(Actor& self, const Surroundings& world, QPointF wish, Gait gait, bool mayLeap = true);
    void stop() { *this = {}; }
    /// None while it stands.
    std::optional<QPointF> goal() const { return m_corners.isEmpty() ? std::nullopt : std::optional(m_corners.last()); }

private:
    void plan(const Actor& self, const Surroundings& world, QPointF wish);

    QList<QPointF> m_corners;
    std::optional<Leap> m_leap; ///< After the last corner.
    std::optional<QPointF> m_wish;
    Millis m_plannedAt = 0;
    std::optional<Millis> m_steppedAt;
};

} // namespace petyard::behaviours
