#include "stage/behaviours/Company.h"

#include "stage/Lawn.h"
#include "stage/Whims.h"

namespace petyard::behaviours {
namespace {

constexpr Millis askedNapMs = 60'000;
/// For a pet with nothing to sleep in: most blink in this frame of their idle loop.
constexpr qsizetype blinkFrame = 2;
constexpr int breathPercent = 3;

enum class Reason { Asked, Nap, Bedtime };

/// Sleeps until the user is back, or for a while, and then stretches.
class Dozing final : public Behaviour {
public:
    explicit Dozing(Reason reason, Millis duration = 0) : m_reason(reason), m_duration(duration) {}

    Doing doing() const override { return Doing::Dozing; }
    bool givesWay() const override { return m_reason != Reason::Asked; }

    void begin(Actor& self, const Surroundings& world) override
    {
        // In time with the z's, so that a breath takes one wake-up for all who sleep.
        self.body().play(clips::sleep, world.now - world.now % snoreMs);
        m_until = world.now + m_duration;
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (givesWay() && self.isSpeaking())
            return Step::over();
        if (BehaviourPtr aside = givesWay() ? stepAside(self, world) : nullptr)
            return Step::over(std::move(aside));
        if (world.isBedtime && (m_reason == Reason::Nap || world.now >= m_until))
            m_reason = Reason::Bedtime;
        const bool isBedtimes = m_reason == Reason::Bedtime;
        if (isBedtimes ? !world.isBedtime : world.now >= m_until) {
            const bool isUserBack = isBedtimes && world.ground.hasGravity();
            return Step::over(gesture(clips::stretch, 1, 0, isUserBack ? decide(welcomeBack) : nullptr));
        }
        const bool breathes = !self.look().draws(clips::sleep) && !world.manners.reducedMotion;
        self.body().touches = {.heldFrame = self.clip() == clips::idle ? std::optional(blinkFrame) : std::nullopt,
                               .warp = {.squash = breathes && world.now / snoreMs % 2 == 0 ? breathPercent : 0},
                               .snores = true};
        return Step::until(isBedtimes ? never : m_until);
    }

private:
    Reason m_reason;
    Millis m_duration;
    Millis m_until = never;
};

BehaviourPtr napping(const Surroundings& world)
{
    return std::make_unique<Dozing>(Reason::Nap, world.random.bounded(35'000, 80'000));
}

/// Snuggles up to a sleeper. Null if there is none, or no room.
BehaviourPtr joinHeap(Actor& self, const Surroundings& world)
{
    for (const Actor* other : self.mayWalk(world) ? nearestFirst(self, world) : QList<Actor*>()) {
        const bool sleeps = other->doing() == Doing::Dozing && !other->body().stepDown;
        if (const auto spot = sleeps ? spotBeside(self, *other, world, clips::sleep) : std::nullopt)
            return goTo(*spot, Pace::Easy, napping(world));
    }
    return nullptr;
}

} // namespace

BehaviourPtr doze(Actor& self, const Surroundings& world)
{
    if (!world.isBedtime || self.isSpeaking())
        return nullptr;
    if (BehaviourPtr joining = world.lawn == nullptr || !world.lawn->isRaining() ? joinHeap(self, world) : nullptr)
        return joining;
    return withRoomFor(clips::sleep, self, world, std::make_unique<Dozing>(Reason::Bedtime));
}

BehaviourPtr nap(Actor& self, const Surroundings& world)
{
    if (!self.mayWalk(world) || !feelsLike(Whim::Nap, self, world))
        return nullptr;
    BehaviourPtr joining = joinHeap(self, world);
    return joining ? std::move(joining) : withRoomFor(clips::sleep, self, world, napping(world));
}

BehaviourPtr napTogether(Actor& self, const Surroundings& world)
{
    if (!feelsLike(Whim::NapTogether, self, world))
        return nullptr;
    if (BehaviourPtr joining = joinHeap(self, world))
        return joining;
    // A yawn is catching.
    return meet(self, world, clips::sleep, [](Actor& sleepy, Actor& other, const Surroundings& now) {
        other.start(waitFor(sleepy, 900, gesture(clips::stretch, 1, 0, napping(now))));
        return gesture(clips::stretch, 1, 0, napping(now));
    });
}

BehaviourPtr stretch(Actor& self, const Surroundings& world)
{
    const bool wasMorning = std::exchange(self.notes().isMorning, isMorning(world.hour));
    const bool isFirstOfTheDay = isMorning(world.hour) && !wasMorning && !world.manners.reducedMotion;
    const bool stretches =
        isFirstOfTheDay || (self.look().draws(clips::stretch) && feelsLike(Whim::Stretch, self, world));
    return stretches ? gesture(clips::stretch) : nullptr;
}

Result<Asked> askToSleep(Actor& /*self*/, const Surroundings& /*world*/, const QString& name)
{
    return Asked{std::make_unique<Dozing>(Reason::Asked, askedNapMs), name};
}

} // namespace petyard::behaviours
