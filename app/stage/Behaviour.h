#pragma once

#include "stage/Body.h"
#include "stage/Surroundings.h"

#include <memory>

namespace petyard {

/// The kind of thing that a friend is doing, as `where` gives it.
enum class Doing { Arriving, Resting, Walking, Leaping, Performing, Held, Falling, Dozing, Busy };

template <>
struct Names<Doing> {
    static constexpr std::array words{"arriving", "resting", "walking", "leaping", "performing",
                                      "held",     "falling", "dozing",  "busy"};
};

enum class Surface { Floor, Ledge, Wall, Ceiling, Air, Hand };

template <>
struct Names<Surface> {
    static constexpr std::array words{"floor", "ledge", "wall", "ceiling", "air", "hand"};
};

class Behaviour;
using BehaviourPtr = std::unique_ptr<Behaviour>;

/// What a behaviour answers to a step.
struct Step {
    enum class Kind { GoesOn, Over, Pauses };

    /// It goes on, and needs its next step by then. Frames get theirs without asking.
    static Step until(Millis wakeAt);
    static Step moving() { return until(0); }
    /// With nothing to follow it, the friend goes back to what it had paused, or rests.
    static Step over(BehaviourPtr next = {});
    static Step pauseFor(BehaviourPtr other);

    Kind kind = Kind::GoesOn;
    Millis wakeAt = never;
    BehaviourPtr next;
};

/// One thing that a friend does, with its rules. `behaviours/List.h` has them all.
class Behaviour {
public:
    virtual ~Behaviour() = default;

    /// Before its first step, and again after each pause.
    virtual void begin(Actor& /*self*/, const Surroundings& /*world*/) {}
    virtual Step step(Actor& self, const Surroundings& world) = 0;
    /// However it ends.
    virtual void end(Actor& /*self*/) {}

    virtual Doing doing() const = 0;
    /// `Floor` stands for a ledge too.
    virtual Surface surface() const { return Surface::Floor; }
    virtual Prop prop() const { return Prop::None; }
    /// Where others should not go.
    virtual std::optional<QPointF> destination() const { return {}; }

    /// Whether it is the friend's own idea, which anything more pressing ends.
    virtual bool givesWay() const { return false; }
    /// Whether a pat or a wave only pauses it.
    virtual bool resumes() const { return false; }
    /// If not, a friend on that seat hops down first.
    virtual bool suitsSeat(QPointF /*seat*/) const { return false; }
    /// Asked when the ground or the settings have changed.
    virtual bool canGoOn(const Actor& /*self*/, const Surroundings& /*world*/) const { return true; }
    /// The window that the friend stands on has moved.
    virtual void ride(QPointF /*distance*/) {}
};

inline Step Step::until(Millis wakeAt)
{
    return {Kind::GoesOn, wakeAt, {}};
}

inline Step Step::over(BehaviourPtr next)
{
    return {Kind::Over, never, std::move(next)};
}

inline Step Step::pauseFor(BehaviourPtr other)
{
    return {Kind::Pauses, never, std::move(other)};
}

} // namespace petyard
