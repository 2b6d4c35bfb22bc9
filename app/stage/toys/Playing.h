#pragma once

#include "stage/toys/Beeline.h"
#include "stage/toys/Toy.h"

namespace petyard::behaviours {

/// How far ahead of the feet the `play` clip hits a toy, in points.
constexpr double playReach = 55;

/// The base of what a friend does with a toy. It ends when the user takes the toy, or puts it away.
class Playing : public Behaviour {
public:
    explicit Playing(SharedToy toy) : m_toy(std::move(toy)), m_round(m_toy->round) {}

    Toy& toy() const { return *m_toy; }
    const SharedToy& sharedToy() const { return m_toy; }
    /// False once the user has taken the toy from it.
    bool hasToy() const { return m_toy->state != Toy::State::Away && m_toy->round == m_round; }

    Doing doing() const override { return m_way.goal() ? Doing::Walking : Doing::Busy; }
    std::optional<QPointF> destination() const override { return m_way.goal(); }
    bool givesWay() const override { return true; }
    bool resumes() const override { return true; }

    void begin(Actor& self, const Surroundings& world) override;
    Step step(Actor& self, const Surroundings& world) final;
    void end(Actor& self) override;

protected:
    virtual Step play(Actor& self, const Surroundings& world) = 0;
    /// At the moment of a swipe's contact.
    virtual void hit(Actor& /*self*/, const Surroundings& /*world*/) {}

    Beeline& way() { return m_way; }
    Millis startedAt() const { return m_startedAt.value_or(0); }
    /// Turns to the toy, and plays `play` to its end, in a jump if it has a height. Until then `play()` is not called.
    Step swipe(Actor& self, const Surroundings& world, double jump = 0);
    /// Stands where it is in nobody's way, and looks at that point.
    Step watch(Actor& self, const Surroundings& world, QPointF point, Millis until);

private:
    struct Swipe {
        Millis since = 0;
        Millis until = 0;
        double jump = 0;
        bool hasHit = false;
    };

    SharedToy m_toy;
    int m_round;
    Beeline m_way;
    std::optional<Swipe> m_swipe;
    std::optional<QPointF> m_room; ///< Where it is stepping aside to.
    std::optional<Millis> m_startedAt;
    Millis m_steppedAt = 0;
};

/// The other friends who are playing with it.
QList<const Actor*> playersOf(const Toy& toy, const Surroundings& world);
/// Whether it lies or bounces where the friend can get at it without a step.
bool isAtFeet(const Toy& ball, const Actor& self);

// The games.

BehaviourPtr fetchBall(const SharedToy& ball);
/// Starts a game of passes with the nearest friend who is free, or else alone.
BehaviourPtr kickBallAbout(const SharedToy& ball, const Actor& self, const Surroundings& world);
BehaviourPtr joinPasses(const SharedToy& ball);
BehaviourPtr chaseFeather(const SharedToy& feather);
BehaviourPtr napOnCushion(const SharedToy& cushion);
BehaviourPtr hideInBox(const SharedToy& box);
/// One who `isSeated` eats where it is, and any other first steps clear of the others.
BehaviourPtr munch(Snack snack, bool isSeated);

} // namespace petyard::behaviours
