#include "ui/yard/Treats.h"

namespace petyard {
namespace {

constexpr Millis snackMs = 2200;
/// In pairs, left and right of the plate.
constexpr std::array placesAtPlate{QPointF(-78, 0), QPointF(78, 0), QPointF(-160, -14), QPointF(160, -14)};
constexpr QRectF platesRoom(-215, -130, 430, 130);

} // namespace

void Treats::serve(const QString& friendId)
{
    const Actor* chosen = m_stage.actor(friendId);
    if (chosen == nullptr || !m_stage.isInSight(*chosen) || isServed())
        return;
    const Lawn& lawn = m_stage.lawn();
    const QPointF inFront = chosen->feet() + QPointF(chosen->feet().x() < lawn.view().center().x() ? 110 : -110, 60);
    m_spot = lawn.bestSpotNear({inFront, platesRoom, {}}, inFront);

    QList<const Actor*> guests;
    for (const auto& actor : m_stage.actors()) {
        const bool isFree = Errand{actor->pastime()}.isWhim() && actor->doing() != Doing::Held;
        if (actor.get() == chosen || (actor->place() == Place::Yard && isFree))
            guests.append(actor.get());
    }
    std::ranges::sort(guests, {},
                      [&](const Actor* guest) { return guest == chosen ? 0 : distanceBetween(guest->feet(), m_spot); });
    QList<QPointF> places(placesAtPlate.begin(), placesAtPlate.end());
    QMap<QString, QPointF> seating;
    for (const Actor* guest : guests.mid(0, places.size())) {
        // The inner places first, and of each pair the one on its own side.
        const qsizetype place = places.size() % 2 == 0 && guest->feet().x() > m_spot.x() ? 1 : 0;
        seating[guest->id()] = lawn.landing({m_spot + places.takeAt(place), guest->bodyOn(lawn), {}});
    }
    for (const auto& [id, goal] : seating.asKeyValueRange()) {
        m_stage.send(id, {Pastime::Snacking, goal, {}, snackMs, m_spot});
        m_guests[id] = false;
    }
    emit changed();
    m_stage.wakeAt(m_stage.elapsed() + 1);
}

void Treats::follow()
{
    if (!isServed())
        return;
    QStringList fed;
    for (const QString& id : m_guests.keys()) {
        if (const Actor* guest = busyWith(id, Pastime::Snacking))
            m_guests[id] |= guest->doing() == Doing::Busy;
        else if (m_guests.take(id))
            fed.append(id);
    }
    succeeded(yard::reward(m_home, fed, Kindness::Treat));
    for (const QString& id : fed)
        m_stage.rejoice(id);
    if (!isServed())
        emit changed();
}

} // namespace petyard
