#pragma once

#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {

/// On the jetty, for as long as the user likes. A bite that is missed costs nothing: another comes.
class Fishing final : public Outing {
public:
    enum class Phase { Going, Waiting, Biting };

    Fishing(const Actor& self, const Lawn& lawn);

    Prop prop() const override { return Prop::Rod; }
    Phase phase() const { return m_phase; }
    /// One button reels in and stops, so a press just after a bite was meant for the bite.
    bool mayStop(Millis now) const { return now >= m_mayStopAt; }

    /// Catches something if a fish is biting, and says whether it did.
    bool reelIn(Actor& self, const Surroundings& world, const Catalog& catalog, const Scenery& scenery);

protected:
    Millis stay(Actor& self, const Surroundings& world) override;

private:
    void enter(Phase phase, Actor& self, const Surroundings& world);

    Phase m_phase = Phase::Going;
    Millis m_phaseEnds = 0;
    Millis m_mayStopAt = 0;
};

} // namespace petyard::behaviours
