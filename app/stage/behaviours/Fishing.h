#pragma once

#include "home/yard/YardPlay.h"
#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {

/// On the jetty, for as long as the user likes. A bite that is missed costs nothing: another comes.
class Fishing final : public Outing {
public:
    using Line = YardPlay::Line;

    Fishing(const Actor& self, const Lawn& lawn);

    Prop prop() const override { return Prop::Rod; }
    Line line() const { return m_line; }
    /// One button reels in and stops, so a press just after a bite was meant for the bite.
    bool mayStop(Millis now) const { return now >= m_mayStopAt; }

    /// Catches something, if a fish is biting.
    void reelIn(Actor& self, const Surroundings& world, const Catalog& catalog, const Scenery& scenery);

protected:
    Millis stay(Actor& self, const Surroundings& world) override;

private:
    void enter(Line line, Actor& self, const Surroundings& world);

    Line m_line = Line::Going;
    Millis m_changesAt = 0;
    Millis m_mayStopAt = 0;
};

} // namespace petyard::behaviours
