#include "stage/behaviours/Company.h"

namespace petyard::behaviours {
namespace {

/// A little more than the room that friends keep anyway.
constexpr double snugGap = 7;
/// In sizes.
constexpr double farthestFriend = 10;
constexpr double arrivedWithin = 2;

Actor* neighbourWith(const QString& id, const Surroundings& world)
{
    const QList<Actor*> others = world.neighbours();
    const auto found = std::ranges::find(others, id, &Actor::id);
    return found == others.end() ? nullptr : *found;
}

bool isAtLeisure(const Actor& actor, const Surroundings& world)
{
    const bool idles = actor.doing() == Doing::Resting && actor.body().clip != clips::lie;
    return idles && actor.behaviour().givesWay() && !actor.isOnOuting() && !actor.body().stepDown &&
           actor.mayWalk(world) && !actor.isSpeaking();
}

class Watching final : public Behaviour {
public:
    Watching(const QString& id, Millis duration, BehaviourPtr then)
        : m_id(id), m_duration(duration), m_then(std::move(then))
    {
    }

    Doing doing() const override { return Doing::Resting; }
    bool givesWay() const override { return true; }

    void begin(Actor& self, const Surroundings& world) override { self.body().play(clips::idle, world.now); }

    Step step(Actor& self, const Surroundings& world) override
    {
        const Actor* const other = neighbourWith(m_id, world);
        const Millis until = self.body().clipSince + m_duration;
        if (other == nullptr || world.now >= until)
            return Step::over(other != nullptr ? std::move(m_then) : nullptr);
        if (BehaviourPtr aside = stepAside(self, world))
            return Step::over(std::move(aside));
        self.body().touches.gaze = self.sightTo(other->feet() + other->look().eyes() * other->scale());
        return Step::until(until);
    }

private:
    QString m_id;
    Millis m_duration;
    BehaviourPtr m_then;
};

} // namespace

QList<Actor*> nearestFirst(const Actor& self, const Surroundings& world)
{
    QList<Actor*> others = world.neighbours();
    std::ranges::stable_sort(others, {},
                             [&self](const Actor* other) { return distanceBetween(other->feet(), self.feet()); });
    return others;
}

std::optional<QPointF> spotBeside(const Actor& self, const Actor& host, const Surroundings& world, const QString& clip)
{
    if (distanceBetween(host.feet(), self.feet()) > farthestFriend * pointsPerSize * self.scale())
        return std::nullopt;
    const Footprint who = self.footprint(world, clip);
    const double apart = (self.spaceFor(clip).width() + host.spaceFor(clip).width()) / 2 + snugGap;
    const double nearSide = self.feet().x() < host.feet().x() ? -1 : 1;
    for (const double side : {nearSide, -nearSide}) {
        if (const QPointF spot = host.feet() + QPointF(side * apart, 0); isFreeToWalkTo(world.ground, who, spot))
            return spot;
    }
    return std::nullopt;
}

BehaviourPtr meet(Actor& self, const Surroundings& world, const QString& clip, const Together& then)
{
    if (!self.mayWalk(world))
        return nullptr;
    for (Actor* other : nearestFirst(self, world)) {
        if (const auto spot = isAtLeisure(*other, world) ? spotBeside(self, *other, world, clip) : std::nullopt) {
            const Pace pace = paceTo(self, *spot);
            other->start(waitFor(self, Walk::timeFor(self, *spot, pace) + 1000));
            return goTo(*spot, pace, goOnWith(*other, then));
        }
    }
    return nullptr;
}

BehaviourPtr goOnWith(const Actor& other, const Together& then)
{
    return decide([id = other.id(), then](Actor& self, const Surroundings& world) -> BehaviourPtr {
        Actor* const partner = neighbourWith(id, world);
        if (partner == nullptr || !isAtLeisure(*partner, world) ||
            distanceBetween(partner->feet(), self.feet()) >
                arrivedWithin * pointsPerSize * std::max(self.scale(), partner->scale()))
            return nullptr;
        faceEachOther(self, *partner);
        return then(self, *partner, world);
    });
}

BehaviourPtr waitFor(const Actor& other, Millis duration, BehaviourPtr then)
{
    return std::make_unique<Watching>(other.id(), duration, std::move(then));
}

void faceEachOther(Actor& one, Actor& other)
{
    one.body().facesLeft = other.feet().x() < one.feet().x();
    other.body().facesLeft = !one.body().facesLeft;
}

} // namespace petyard::behaviours
