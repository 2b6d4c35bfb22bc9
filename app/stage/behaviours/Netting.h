#pragma once

#include "stage/BugVisitor.h"
#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {

/// Runs after the bug that is about, and swings the net once.
class Netting final : public Outing {
public:
    Netting(const Actor& self, const Lawn& lawn, BugVisitor& bug);

    Prop prop() const override { return Prop::Net; }

protected:
    BehaviourPtr finish(Actor& self, const Surroundings& world) override;

private:
    BugVisitor& m_bug;
};

} // namespace petyard::behaviours
