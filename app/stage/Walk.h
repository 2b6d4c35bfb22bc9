#pragma once

#include "stage/Actor.h"

namespace petyard {

/// In points a second. A clip that is slower would never arrive, and goes at the usual speed.
constexpr double slowestGait = 8;

/// A straight walk, as a part of any behaviour.
class Walk {
public:
    enum class Pace { Easy, Hurried };

    /// In ground units a second: the clip's own, or else that at which the built-in walks keep their planted foot
    /// still.
    static double speedOf(const Actor& actor, Pace pace);
    static Millis timeFor(const Actor& actor, QPointF goal, Pace pace);

    /// `usualSpeed` is for a look whose walk has none of its own.
    Walk(Actor& actor, QPointF goal, Pace pace, Millis now, std::optional<double> usualSpeed = {});

    /// Moves the feet, and says whether they are there.
    bool arrives(Actor& actor, Millis now) const;
    void shift(QPointF distance);

private:
    QPointF m_start;
    QPointF m_goal;
    Millis m_since;
    Millis m_duration;
    std::optional<Clip> m_gait; ///< Where its frames say how far each takes it.
};

} // namespace petyard
