#include "stage/behaviours/FarmRoutine.h"

#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

constexpr Millis farmCheerMs = 1200;
constexpr int spotsTried = 8;
constexpr double middleOfFarm = 640;

} // namespace

Doing FarmRoutine::doing() const
{
    if (!m_goal)
        return Doing::Arriving;
    return m_walk ? Doing::Walking : Doing::Busy;
}

void FarmRoutine::setRole(const Role& role)
{
    const Role before = std::exchange(m_role, role);
    m_needsNewGoal |= before.range != role.range || before.beside != role.beside;
    m_enters |= before.entrance != role.entrance;
    if (before.manner != role.manner)
        m_until = 0;
}

void FarmRoutine::begin(Actor& self, const Surroundings& world)
{
    m_walk.reset();
    m_until = 0;
    if (m_goal)
        return;
    m_goal = self.body().feet = roomiestSpot(world);
    self.body().facesLeft = world.random.bounded(2) == 0;
    // Out of step, so that a herd does not breathe as one.
    self.body().play(clips::idle, world.now - world.ground.stepMs() * world.random.bounded(30));
}

Step FarmRoutine::step(Actor& self, const Surroundings& world)
{
    if (m_role.manner == Role::Manner::Ride)
        return sitOnHorse(self, world);
    if (std::exchange(m_enters, false) && m_role.entrance) {
        self.body().feet = *m_role.entrance;
        m_needsNewGoal = true;
    }
    if (std::exchange(m_needsNewGoal, false))
        setOff(self, world);
    if (world.manners.reducedMotion) {
        m_walk.reset();
        self.body().feet = m_goal.value_or(self.feet());
        self.body().keepPlaying(m_role.manner == Role::Manner::Sleep ? clips::sleep : clips::idle, world.now);
        return Step::until(never);
    }
    if (m_walk && m_walk->arrives(self, world.now)) {
        m_walk.reset();
        if (!m_role.chore.isEmpty())
            return Step::pauseFor(gesture(m_role.chore, 2));
        self.body().play(clips::idle, world.now);
        m_until = world.now + (m_role.manner == Role::Manner::Run ? 0 : farmCheerMs);
    }
    if (!m_walk && world.now >= m_until)
        decide(self, world);
    return m_walk ? Step::moving() : Step::until(m_until);
}

Step FarmRoutine::sitOnHorse(Actor& self, const Surroundings& world)
{
    m_walk.reset();
    if (const Actor* horse = companion(world)) {
        self.body().feet = horse->feet();
        self.body().facesLeft = horse->pose().facesLeft;
    }
    self.body().keepPlaying(clips::perch, world.now);
    return world.manners.reducedMotion ? Step::until(never) : Step::moving();
}

const Actor* FarmRoutine::companion(const Surroundings& world) const
{
    const QList<Actor*> others = world.neighbours();
    const auto found = std::ranges::find(others, m_role.beside, &Actor::id);
    return found == others.end() ? nullptr : *found;
}

QPointF FarmRoutine::roomiestSpot(const Surroundings& world) const
{
    if (const Actor* other = companion(world)) {
        // On the side toward the middle of the farm, which is always in view.
        const double side = other->destination().x() < middleOfFarm ? 0.3 : -0.3;
        return other->destination() + QPointF(side * (other->size() + m_role.cellWidth), -2);
    }
    const QList<Actor*> others = world.neighbours();
    QPointF best;
    double mostRoom = -1;
    for (int tried = 0; tried < spotsTried && mostRoom < 1.5 * m_role.cellWidth; ++tried) {
        const QPointF spot(m_role.range.x() + world.random.bounded(m_role.range.width()),
                           m_role.range.y() + world.random.bounded(m_role.range.height()));
        double room = std::numeric_limits<double>::max();
        for (const Actor* other : others)
            room = std::min(room, distanceBetween(spot, other->destination()));
        if (room > mostRoom)
            std::tie(best, mostRoom) = std::pair(spot, room);
    }
    return best;
}

void FarmRoutine::decide(Actor& self, const Surroundings& world)
{
    using enum Role::Manner;
    const Role::Manner manner = m_role.manner;
    const bool staysPut = manner == Sleep || manner == Read || manner == Ail || manner == Sit ||
                          !m_role.beside.isEmpty() || m_role.range.width() < 30;
    const Actor* other = companion(world);
    const bool isLeftBehind =
        other != nullptr && distanceBetween(self.feet(), other->destination()) > 2 * m_role.cellWidth;
    if (self.feet() != m_goal || isLeftBehind || (!staysPut && (manner == Run || world.random.bounded(4) == 0)))
        return setOff(self, world);
    static const QMap<Role::Manner, QString> busy{
        {Graze, clips::eat},   {Sleep, clips::sleep},  {Search, clips::review},
        {Read, clips::review}, {Jump, clips::jumping}, {Ail, clips::lie},
        {Sit, clips::sit},     {Carry, clips::hold},   {Work, clips::play}};
    const bool stands = !staysPut && world.random.bounded(3) == 0;
    self.body().keepPlaying(stands ? clips::idle : busy.value(manner, clips::idle), world.now);
    m_until = world.now + world.random.bounded(2500, 6000);
}

void FarmRoutine::setOff(Actor& self, const Surroundings& world)
{
    const QPointF goal = roomiestSpot(world);
    m_goal = goal;
    // An animal's stride is about a fifth of its cell, and one that is far from its place trots.
    const bool hurries = m_role.manner == Role::Manner::Run || !m_role.range.contains(self.feet());
    const double easy = m_role.sheet.isEmpty() ? 70 : 0.35 * m_role.cellWidth;
    const double quick = m_role.sheet.isEmpty() ? hurryingPace : 2 * easy;
    if (m_role.pace > 0)
        m_walk.emplace(self, goal, Walk::Pace::Easy, world.now, m_role.pace);
    else
        m_walk.emplace(self, goal, hurries ? Walk::Pace::Hurried : Walk::Pace::Easy, world.now, hurries ? quick : easy);
}

BehaviourPtr farmCheer()
{
    return gesture(clips::waving, 2);
}

} // namespace petyard::behaviours
