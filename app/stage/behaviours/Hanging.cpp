#include "stage/behaviours/Clinging.h"

namespace petyard::behaviours {
namespace {

/// In body heights.
constexpr double shortestCrossing = 2;
constexpr double longestCrossing = 7;

/// Goes along the top of the screen, and drops.
class Hanging final : public Clinging {
public:
    Hanging(bool goesLeft, bool isAsked) : Clinging(clips::hang, isAsked), m_goesLeft(goesLeft) {}

    Surface surface() const override { return Surface::Ceiling; }

    void begin(Actor& self, const Surroundings& world) override
    {
        Clinging::begin(self, world);
        self.notes().hasHung = true;
        m_wayLeft =
            (shortestCrossing + world.random.bounded(longestCrossing - shortestCrossing)) * self.restingBox().height();
    }

protected:
    Step advance(Actor& self, const Surroundings& world, double way) override
    {
        Body& body = self.body();
        const Footprint who{body.feet, self.restingBox(), {}};
        const QRectF area = world.ground.wallsAround(who).value_or(QRectF());
        const QPointF wanted(who.feet.x() + (m_goesLeft ? -way : way), area.top() - who.body.top());
        m_wayLeft -= way;
        if (m_wayLeft <= 0 || std::abs(wanted.y() - who.feet.y()) > 1)
            return Step::over(fall({}));
        body.feet = keptInside(who.at(wanted), area);
        m_goesLeft = m_goesLeft != (body.feet.x() != wanted.x());
        body.facesLeft = m_goesLeft;
        if (self.look().choose(clips::hang).clip->hasOwnAnchor)
            body.touches.anchorOffset = {0, who.body.top()};
        return Step::moving();
    }

private:
    bool m_goesLeft;
    double m_wayLeft = 0;
};

} // namespace

BehaviourPtr hang(bool goesLeft, bool isAsked)
{
    return std::make_unique<Hanging>(goesLeft, isAsked);
}

} // namespace petyard::behaviours
