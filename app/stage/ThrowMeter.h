#pragma once

#include "core/Clock.h"

#include <QPointF>

#include <deque>

namespace petyard {

/// The last moments of a drag, which decide how hard a friend is thrown.
class ThrowMeter {
public:
    void note(QPointF position, Millis now);
    /// In units per second. Zero for a hand that had stopped, or was only setting the friend down.
    QPointF velocity(Millis now) const;
    /// How it moves, however slowly.
    QPointF drift(Millis now) const;

private:
    struct Sample {
        QPointF position;
        Millis at = 0;
    };

    std::deque<Sample> m_samples;
};

} // namespace petyard
