#pragma once

#include "stage/Actor.h"
#include "stage/ThrowMeter.h"

namespace petyard::behaviours {

/// In the user's hand.
class Carried final : public Behaviour {
public:
    Doing doing() const override { return Doing::Held; }
    Surface surface() const override { return Surface::Hand; }
    bool suitsSeat(QPointF /*seat*/) const override { return true; }

    void begin(Actor& self, const Surroundings& world) override;
    Step step(Actor& self, const Surroundings& world) override;

    /// One that is drawn hanging goes by `hand`, if there is one. Any other keeps the grip that it was taken by.
    void dragTo(Actor& self, QPointF feet, std::optional<QPointF> hand, Millis now);
    void letGo() { m_isLetGo = true; }

private:
    Step dangle(Actor& self, const Surroundings& world);
    /// Like a pendulum, behind the hand. False once it hangs still.
    bool swingOn(Actor& self, Millis now);

    ThrowMeter m_throw;
    double m_tilt = 0;
    double m_spin = 0; ///< Degrees a second.
    Millis m_swungAt = 0;
    Millis m_stillSince = 0;
    QPointF m_turnedAt;
    bool m_isLetGo = false;
};

} // namespace petyard::behaviours
