#include "stage/behaviours/Flying.h"

namespace petyard::behaviours {
namespace {

double secondsToDrop(double height)
{
    return std::sqrt(2 * std::max(height, 1.0) / gravity);
}

class Leaping final : public Flying {
public:
    Leaping(const Leap& arc, BehaviourPtr then) : m_arc(arc), m_then(std::move(then)) {}

    Doing doing() const override { return Doing::Leaping; }
    std::optional<QPointF> destination() const override { return m_arc.landing; }

    void begin(Actor& self, const Surroundings& world) override
    {
        m_start = self.body().feet;
        m_since = world.now;
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        Body& body = self.body();
        const QPointF apex = m_arc.apex;
        const double sinceApex =
            static_cast<double>(world.now - m_since) / 1000 - secondsToDrop(m_start.y() - apex.y());
        const QPointF end = sinceApex < 0 ? m_start : m_arc.landing;
        const double part = std::abs(sinceApex) / secondsToDrop(end.y() - apex.y());
        if (world.manners.reducedMotion || (sinceApex > 0 && part >= 1)) {
            body.feet = m_arc.landing;
            if (body.stepDown == body.feet)
                body.stepDown.reset();
            return Step::over(world.manners.reducedMotion ? nullptr : std::move(m_then));
        }
        body.feet = apex + QPointF((end.x() - apex.x()) * part, (end.y() - apex.y()) * part * part);
        holdJump(self, gravity * sinceApex);
        return Step::moving();
    }

private:
    Leap m_arc;
    BehaviourPtr m_then;
    QPointF m_start;
    Millis m_since = 0;
};

} // namespace

BehaviourPtr leap(const Leap& arc, BehaviourPtr then)
{
    return std::make_unique<Leaping>(arc, std::move(then));
}

BehaviourPtr hopTo(const Actor& self, QPointF spot, BehaviourPtr then)
{
    constexpr double lowestHop = 26;
    const QPointF feet = self.body().feet;
    const double top = std::min(feet.y(), spot.y()) - lowestHop - std::abs(spot.x() - feet.x()) / 5;
    return leap({{(feet.x() + spot.x()) / 2, top}, spot}, std::move(then));
}

BehaviourPtr hopDown(const Actor& self)
{
    return hopTo(self, self.body().stepDown.value_or(self.feet()), land());
}

} // namespace petyard::behaviours
