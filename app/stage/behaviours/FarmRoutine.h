#pragma once

#include "stage/Role.h"
#include "stage/Walk.h"

namespace petyard::behaviours {

/// Potters about on the farm, as its role says. It is for show, and no rule reads it.
class FarmRoutine final : public Behaviour {
public:
    explicit FarmRoutine(const Role& role) : m_role(role) {}

    Doing doing() const override;
    bool resumes() const override { return true; }
    std::optional<QPointF> destination() const override { return m_goal; }

    /// It keeps its spot, and walks to a new range.
    void setRole(const Role& role);

    void begin(Actor& self, const Surroundings& world) override;
    Step step(Actor& self, const Surroundings& world) override;

private:
    const Actor* companion(const Surroundings& world) const;
    QPointF roomiestSpot(const Surroundings& world) const;
    Step sitOnHorse(Actor& self, const Surroundings& world);
    void decide(Actor& self, const Surroundings& world);
    void setOff(Actor& self, const Surroundings& world);

    Role m_role;
    std::optional<QPointF> m_goal;
    bool m_needsNewGoal = false;
    bool m_enters = true;
    std::optional<Walk> m_walk;
    Millis m_until = 0;
};

/// For an animal or a friend that has been seen to.
BehaviourPtr farmCheer();

} // namespace petyard::behaviours
