#pragma once

#include "stage/Ledges.h"
#include "stage/Walls.h"

namespace petyard {

/// The desktop's ground: the bottom of each monitor's work area, and the title bars of windows.
class Floor final : public Ground {
public:
    const Screens& screens() const { return m_all; }
    void setScreens(const Screens& screens);
    void setManners(bool hidden, bool climb);

    /// False on a monitor that a fullscreen window has. Friends there wait, and the others keep off it.
    bool isShownAt(QPointF feet) const;
    /// The monitor that a point is on, or nearest to. There must be one.
    const Monitor& monitorAt(QPointF point) const;
    /// How far the window that the friend stands on has moved in `next`.
    QPointF ride(const Footprint& who, const Screens& next) const;
    /// The window that has the keyboard, if it is known.
    std::optional<QRectF> activeWindow() const;
    /// To a spot on any ledge, or as near to it as the friend's own ledge goes.
    Route wayTo(const Footprint& who, QPointF spot) const;

    bool isShown() const override { return !m_hidden && !m_all.isDark && !m_open.monitors.isEmpty(); }
    double sightRange() const override { return 700; }
    bool hasGravity() const override { return true; }
    QString layout() const override { return m_layout; }

    QPointF arrival(const Footprint& who, QRandomGenerator& random) const override;
    QPointF landing(const Footprint& who) const override;
    QPointF inView(const Footprint& who) const override;
    QPointF roomNear(const Footprint& who) const override;
    std::optional<Route> stroll(const Footprint& who, QRandomGenerator& random) const override;
    std::optional<Route> approach(const Footprint& who, QPointF point) const override;
    bool leadsStraightTo(const Footprint& who, QPointF spot) const override;
    QList<Wall> walls(const Footprint& who) const override { return wallsFor(who.body, m_open); }
    std::optional<QRectF> wallsAround(const Footprint& who) const override { return monitorOf(who).workArea; }
    bool isOnEdge(const Footprint& who) const override { return ledgeUnder(who).value_or(Ledge()).window != 0; }
    Flight fly(const Footprint& who, QPointF velocity, double seconds) const override;

private:
    const Monitor& monitorOf(const Footprint& who) const;
    std::optional<Ledge> ledgeUnder(const Footprint& who) const;
    std::optional<Route> leapTo(QPointF spot, const Ledge& here, const Footprint& who) const;

    Screens m_all;
    Screens m_open; ///< The part that friends may use.
    QString m_layout;
    bool m_hidden = false;
    bool m_climb = true;
};

} // namespace petyard
