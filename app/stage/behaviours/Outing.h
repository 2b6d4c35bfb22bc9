#pragma once

#include "stage/Lawn.h"
#include "stage/Walk.h"
#include "stage/behaviours/List.h"

namespace petyard::behaviours {

/// The base of what a friend goes somewhere on the lawn to do.
class Outing : public Behaviour {
public:
    struct Plan {
        QPointF goal;                 ///< On the grass.
        std::optional<QPointF> seat;  ///< Off it, a hop from the goal.
        std::optional<QPointF> sight; ///< What it looks at there.
        QString clip = clips::idle;
        Millis duration = never;
        bool isAsked = false;
        bool hurries = isAsked;
    };

    explicit Outing(const Plan& plan) : m_plan(plan) {}

    Doing doing() const override { return m_isThere ? Doing::Busy : Doing::Walking; }
    std::optional<QPointF> destination() const override { return m_plan.seat.value_or(m_plan.goal); }
    bool givesWay() const override { return !m_plan.isAsked; }
    bool resumes() const override { return true; }
    bool suitsSeat(QPointF seat) const override { return m_plan.seat == seat; }
    bool canGoOn(const Actor& self, const Surroundings& world) const override;

    void begin(Actor& self, const Surroundings& world) override;
    Step step(Actor& self, const Surroundings& world) final;
    void end(Actor& self) override;

protected:
    /// Once, however often it is paused there.
    virtual void reach(Actor& /*self*/, const Surroundings& /*world*/) {}
    /// Each step while it is there. Gives when it needs the next.
    virtual Millis stay(Actor& /*self*/, const Surroundings& /*world*/) { return never; }
    /// When it has stayed for the whole duration. Gives what follows, if anything.
    virtual BehaviourPtr finish(Actor& /*self*/, const Surroundings& /*world*/) { return nullptr; }

    bool isThere() const { return m_isThere; }
    Millis endsAt() const { return m_until.value_or(never); }

private:
    /// Whether it has reached the goal.
    bool walkOn(Actor& self, const Surroundings& world);

    Plan m_plan;
    QList<QPointF> m_path; ///< The corners that are left of the way there.
    std::optional<Walk> m_walk;
    bool m_isThere = false;
    std::optional<Millis> m_until;
};

/// Whether a friend may go on that outing by itself now, and feels like it.
bool feelsLikeOuting(const Actor& self, const Surroundings& world, const Outing::Plan& plan);

} // namespace petyard::behaviours
