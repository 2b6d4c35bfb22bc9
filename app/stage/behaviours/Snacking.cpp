#include "stage/behaviours/Snacking.h"

namespace petyard::behaviours {
namespace {

constexpr Millis snackMs = 2200;
/// In pairs, left and right of the plate.
constexpr std::array placesAtPlate{QPointF(-78, 0), QPointF(78, 0), QPointF(-160, -14), QPointF(160, -14)};
constexpr QRectF platesRoom(-215, -130, 430, 130);

} // namespace

Snacking::Snacking(const Actor& self, QPointF place, QPointF plate)
    : Outing({.goal = place,
              .sight = plate,
              .clip = self.look().draws(clips::eat) ? clips::eat : clips::idle,
              .duration = snackMs,
              .isAsked = true})
{
}

QPointF Snacking::serve(Stage& stage, const Actor& chosen)
{
    const Lawn& lawn = stage.lawn();
    const QPointF inFront = chosen.feet() + QPointF(chosen.feet().x() < lawn.view().center().x() ? 110 : -110, 60);
    const QPointF plate = lawn.bestSpotNear({inFront, platesRoom, {}}, inFront);

    QList<const Actor*> guests;
    for (const auto& actor : stage.actors()) {
        const Outing* outing = actor->running<Outing>();
        const bool isFree = (outing == nullptr || outing->givesWay()) && actor->doing() != Doing::Held;
        if (actor.get() == &chosen || (actor->place() == Place::Yard && isFree))
            guests.append(actor.get());
    }
    std::ranges::sort(guests, {},
                      [&](const Actor* guest) { return guest == &chosen ? 0 : distanceBetween(guest->feet(), plate); });
    QList<QPointF> places(placesAtPlate.begin(), placesAtPlate.end());
    for (const Actor* guest : guests.mid(0, places.size())) {
        // The inner places first, and of each pair the one on its own side.
        const qsizetype place = places.size() % 2 == 0 && guest->feet().x() > plate.x() ? 1 : 0;
        const QPointF spot = lawn.landing({plate + places.takeAt(place), guest->restingBox(), {}});
        stage.start(guest->id(), std::make_unique<Snacking>(*guest, spot, plate));
    }
    return plate;
}

void Snacking::reach(Actor& self, const Surroundings& world)
{
    if (self.look().draws(clips::eat) && self.look().choose(clips::eat).clip->frames.first().hand)
        m_biscuit = world.toys.serve(self, Snack::Biscuit);
}

Millis Snacking::stay(Actor& self, const Surroundings& world)
{
    constexpr Millis plateBiteMs = snackMs / Morsel::bitesInAll;
    const auto nextBite = [this] { return endsAt() - snackMs + (m_bites + 1) * plateBiteMs; };
    if (world.now >= nextBite()) {
        self.tell(events::Munched{});
        ++m_bites;
    }
    if (m_biscuit)
        m_biscuit->bites = m_bites;
    return nextBite();
}

BehaviourPtr Snacking::finish(Actor& self, const Surroundings& world)
{
    self.tell(events::Snacked{});
    return rejoice(self, world);
}

} // namespace petyard::behaviours
