#pragma once

#include "stage/toys/Playing.h"

namespace petyard::behaviours {

/// The base of the cushion's and the box's behaviours: walks there, hops in, stays, and hops out.
class Nestling : public Playing {
public:
    /// `seatHeight` is in the toy's points.
    Nestling(const SharedToy& seat, double seatHeight) : Playing(seat), m_lift(seatHeight * seat->scale) {}

    std::optional<QPointF> destination() const override { return m_phase == Phase::Leaving ? m_exit : toy().spot; }
    void end(Actor& self) override;

protected:
    Step play(Actor& self, const Surroundings& world) final;
    /// Each step inside, that long after it has settled. Gives when it needs the next, or none to get out.
    virtual std::optional<Millis> stay(Actor& self, const Surroundings& world, Millis passed) = 0;

private:
    enum class Phase { Going, Entering, Inside, Leaving };

    Step goThere(Actor& self, const Surroundings& world);
    /// Whether it has landed.
    bool hop(Actor& self, const Surroundings& world);
    void enter(Phase phase, const Surroundings& world);

    double m_lift;
    Phase m_phase = Phase::Going;
    bool m_hurries = false;
    Millis m_since = 0;
    QPointF m_entrance; ///< Relative to the toy, which may ride on a window.
    QPointF m_exit;
};

/// Whether the friend fits it, can stand there, and would be in front of nobody.
bool canNestle(const Toy& seat, const Actor& self, const Surroundings& world);

} // namespace petyard::behaviours
