#pragma once

#include "stage/Actor.h"

namespace petyard {

/// A straight walk, as a part of any behaviour.
class Walk {
public:
    enum class Pace { Easy, Hurried };

    /// In ground units a second: that at which the built-in walks keep their planted foot still, or a hurry.
    static double speedOf(const Actor& actor, Pace pace);
    static Millis timeFor(const Actor& actor, QPointF goal, Pace pace);

    Walk(Actor& actor, QPointF goal, Pace pace, Millis now) : Walk(actor, goal, pace, now, speedOf(actor, pace)) {}
    Walk(Actor& actor, QPointF goal, Pace pace, Millis now, double speed);

    /// Moves the feet, and says whether they are there.
    bool arrives(Actor& actor, Millis now) const;
    void shift(QPointF distance);

private:
    QPointF m_start;
    QPointF m_goal;
    Millis m_since;
    Millis m_duration;
};

} // namespace petyard
