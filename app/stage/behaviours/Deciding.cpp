#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

class Deciding final : public Behaviour {
public:
    explicit Deciding(Decision decision) : m_decision(std::move(decision)) {}

    Doing doing() const override { return Doing::Resting; }
    Step step(Actor& self, const Surroundings& world) override { return Step::over(m_decision(self, world)); }

private:
    Decision m_decision;
};

} // namespace

BehaviourPtr decide(Decision decision)
{
    return std::make_unique<Deciding>(std::move(decision));
}

} // namespace petyard::behaviours
