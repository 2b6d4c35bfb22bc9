#include "ui/farm/Bustle.h"

#include <QLineF>

namespace petyard {
namespace {

constexpr Millis cheerMs = 1200;
constexpr int spotsTried = 8;
constexpr double middleOfFarm = 640;

void strike(Walker& walker, Walker::Pose pose, Millis now, Millis duration)
{
    walker.pose = pose;
    walker.since = now;
    walker.until = now + duration;
}

/// In units a second. An animal's stride is about a fifth of its cell, and one that is far from its place trots.
double speedOf(const Walker& walker)
{
    const bool hurries = walker.role.manner == Role::Manner::Run || !walker.role.range.contains(walker.spot);
    if (walker.role.sheet.isEmpty())
        return hurries ? 190 : 70;
    return walker.role.cellWidth * (hurries ? 0.7 : 0.35);
}

} // namespace

const Walker* Bustle::walker(const QString& id) const
{
    const auto found = m_walkers.find(id);
    return found == m_walkers.end() ? nullptr : &*found;
}

void Bustle::cast(const QList<Role>& roles, Millis now)
{
    m_walkers.removeIf([&roles](const auto& entry) { return std::ranges::count(roles, entry.key(), &Role::id) == 0; });
    for (const Role& role : roles) {
        if (!m_walkers.contains(role.id)) {
            const QPointF spot = roomiestSpot(role);
            m_walkers[role.id] = {
                role, spot, spot, Walker::Pose::Stand, m_random.bounded(2) == 0, now - m_random.bounded(3000), now};
        }
        Walker& walker = m_walkers[role.id];
        const Role before = std::exchange(walker.role, role);
        if (before.range != role.range || before.beside != role.beside)
            setOff(walker, now);
        else if (before.manner != role.manner && walker.pose != Walker::Pose::Walk)
            walker.until = now;
    }
}

void Bustle::cheer(const QString& id, Millis now)
{
    if (const auto found = m_walkers.find(id); found != m_walkers.end())
        strike(*found, Walker::Pose::Cheer, now, cheerMs);
}

QPointF Bustle::roomiestSpot(const Role& role)
{
    if (const Walker* other = walker(role.beside)) {
        // On the side toward the middle of the farm, which is always in view.
        const double side = other->goal.x() < middleOfFarm ? 0.3 : -0.3;
        return other->goal + QPointF(side * (other->role.cellWidth + role.cellWidth), -2);
    }
    QPointF best;
    double mostRoom = -1;
    for (int tried = 0; tried < spotsTried && mostRoom < 1.5 * role.cellWidth; ++tried) {
        const QPointF spot(role.range.x() + m_random.bounded(role.range.width()),
                           role.range.y() + m_random.bounded(role.range.height()));
        double room = std::numeric_limits<double>::max();
        for (const Walker& other : std::as_const(m_walkers)) {
            if (other.role.id != role.id)
                room = std::min(room, QLineF(spot, other.goal).length());
        }
        if (room > mostRoom)
            std::tie(best, mostRoom) = std::pair(spot, room);
    }
    return best;
}

void Bustle::setOff(Walker& walker, Millis now)
{
    walker.goal = roomiestSpot(walker.role);
    walker.facesLeft = walker.goal.x() < walker.spot.x();
    strike(walker, Walker::Pose::Walk, now, 0);
}

void Bustle::decide(Walker& walker, Millis now)
{
    using enum Role::Manner;
    const Role::Manner manner = walker.role.manner;
    const bool staysPut = manner == Sleep || manner == Read || manner == Ail || !walker.role.beside.isEmpty() ||
                          walker.role.range.width() < 30;
    const Walker* other = this->walker(walker.role.beside);
    const bool isLeftBehind = other != nullptr && QLineF(walker.spot, other->goal).length() > 2 * walker.role.cellWidth;
    if (walker.spot != walker.goal || isLeftBehind || (!staysPut && (manner == Run || m_random.bounded(4) == 0)))
        setOff(walker, now);
    else if (manner == Potter || (!staysPut && m_random.bounded(3) == 0))
        strike(walker, Walker::Pose::Stand, now, m_random.bounded(2500, 6000));
    else
        strike(walker, Walker::Pose::Busy, now, m_random.bounded(2500, 6000));
}

void Bustle::step(Millis now, bool isStill)
{
    const double seconds = static_cast<double>(std::min(now - std::exchange(m_last, now), 2 * stepMs)) / 1000;
    for (Walker& walker : m_walkers) {
        if (isStill) {
            walker.spot = walker.goal;
            strike(walker, walker.role.manner == Role::Manner::Sleep ? Walker::Pose::Busy : Walker::Pose::Stand, now,
                   0);
        } else if (walker.pose == Walker::Pose::Walk) {
            const QLineF way(walker.spot, walker.goal);
            const double stride = speedOf(walker) * seconds;
            walker.spot = way.length() > stride ? way.pointAt(stride / way.length()) : walker.goal;
            // A friend who has come to an animal greets it.
            if (walker.spot == walker.goal)
                strike(walker, walker.role.beside.isEmpty() ? Walker::Pose::Stand : Walker::Pose::Cheer, now,
                       walker.role.manner == Role::Manner::Run ? 0 : cheerMs);
        } else if (now >= walker.until) {
            decide(walker, now);
        }
    }
}

} // namespace petyard
