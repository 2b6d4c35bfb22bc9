#pragma once

#include "core/Clock.h"

#include <QList>

namespace petyard {

/// Tells a stroke from a pointer that passes by, and a poke from one too many.
class Touch {
public:
    /// The pointer is over the friend, at `x`. Gives whether it has been going to and fro.
    bool isStroke(double x, Millis now);
    /// Counts a poke, and gives whether there have been too many.
    bool isPestering(Millis now);

private:
    double m_farthest = 0;
    int m_direction = 0;
    int m_turns = 0;
    Millis m_turnedAt = -60'000;
    QList<Millis> m_pokes;
};

} // namespace petyard
