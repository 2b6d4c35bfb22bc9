#include "stage/toys/ToyBox.h"

#include "stage/Stage.h"
#include "stage/behaviours/List.h"
#include "stage/toys/Playing.h"
#include "stage/toys/ToyMotion.h"

namespace petyard {
namespace {

constexpr Millis toyOfferedMs = 8000;
/// Whoever has gone back to work is not followed by a feather all day.
constexpr Millis featherForgottenMs = 120'000;
/// A toy goes on from where it was after a stall, or a time out of sight.
constexpr Millis longestToyStepMs = 100;
/// Longer than any throw lasts.
constexpr double wholeThrowSeconds = 30;

double secondsSinceMoved(Toy& toy, Millis now)
{
    return static_cast<double>(std::min(now - std::exchange(toy.movedAt, now), longestToyStepMs)) / 1000;
}

/// 1 if there is more room to the right of that spot, and otherwise -1.
double roomierSide(const Stage& stage, Place place, QPointF spot)
{
    const QRectF area = place == Place::Yard ? stage.lawn().view() : stage.floor().monitorAt(spot).workArea;
    return spot.x() < area.center().x() ? 1 : -1;
}

} // namespace

ToyBox::ToyBox(Stage& stage) : m_stage(stage)
{
    connect(&stage, &Stage::stepped, this, &ToyBox::show);
    // With the last friend goes the menu that would put them away.
    connect(&stage, &Stage::castChanged, this,
            [this] { removeIf([this](const Toy& toy) { return !m_stage.hasAnyone(toy.place); }); });
}

SharedToy ToyBox::find(Place place, ToyKind kind) const
{
    const auto found =
        std::ranges::find_if(m_toys, [&](const SharedToy& toy) { return toy->place == place && toy->kind == kind; });
    return found == m_toys.end() ? nullptr : *found;
}

bool ToyBox::isInSight(const Toy& toy) const
{
    return toy.place == Place::Desktop ? m_stage.floor().isShownAt(toy.spot) : toy.ground->isShown();
}

Status ToyBox::bringOut(ToyKind kind, const QString& friendId)
{
    const bool isSeen = m_stage.direct(friendId, [&](Actor& pal, const Surroundings& world) {
        // A friend who has only just come has no spot before its first step.
        pal.step(world);
        SharedToy toy = find(pal.place(), kind);
        if (!toy)
            m_toys.append(toy = std::make_shared<Toy>());
        toy->kind = kind;
        toy->place = pal.place();
        toy->ground = &pal.ground();
        toy->scale = pal.scale();
        toy->headroom = pal.restingBox().height();
        if (m_hold && m_hold->toy == toy)
            m_hold.reset();
        take(*toy);
        setBeside(*toy, pal, world);
        offer(*toy, pal.id());
        pal.tell(events::GotToy{kind});
        // It has been asked, so it leaves a nap or a pastime for it.
        if (pal.isOnItsFeet() && !pal.behaviour().givesWay())
            pal.start(behaviours::rest());
    });
    if (!isSeen)
        return Error{tr("Nobody is in sight to play with it.")};
    return Done{};
}

void ToyBox::putAway(Place place, ToyKind kind)
{
    removeIf([&](const Toy& toy) { return toy.place == place && toy.kind == kind; });
}

void ToyBox::putAllAway()
{
    removeIf([](const Toy&) { return true; });
}

Status ToyBox::feed(const QString& friendId, Snack snack)
{
    const Actor* known = m_stage.actor(friendId);
    if (known == nullptr)
        return Error{Stage::tr("That friend is not here.")};
    if (known->doing() == Doing::Held)
        return Error{Stage::tr("%1 is being carried.").arg(known->name())};
    m_stage.direct(friendId, [snack](Actor& pal, const Surroundings& world) {
        pal.step(world);
        // It need not get up for it.
        const auto* playing = dynamic_cast<const behaviours::Playing*>(&pal.behaviour());
        if (playing != nullptr && playing->toy().holder == pal.id() && playing->toy().isSeat())
            pal.interrupt(behaviours::munch(snack, true));
        else
            pal.start(behaviours::munch(snack, false));
    });
    return Done{};
}

std::shared_ptr<Morsel> ToyBox::serve(const Actor& eater, Snack snack)
{
    auto morsel = std::make_shared<Morsel>(Morsel{eater.id(), snack});
    m_morsels.push_back(morsel);
    return morsel;
}

void ToyBox::press(Place place, ToyKind kind, QPointF position)
{
    release();
    const SharedToy toy = find(place, kind);
    if (!toy || !isInSight(*toy))
        return;
    m_hold = Hold{toy, position, toy->base(), false, {}};
    // A press catches the ball. Whoever sits on the others may stay until they are moved.
    if (kind == ToyKind::Ball) {
        take(*toy);
        toy->state = Toy::State::InHand;
    }
}

void ToyBox::dragTo(QPointF position)
{
    constexpr double shortestToyDrag = 6;
    if (!m_hold || (!m_hold->hasMoved && (position - m_hold->pressedAt).manhattanLength() < shortestToyDrag))
        return;
    Toy& toy = *m_hold->toy;
    if (toy.state != Toy::State::InHand)
        take(toy);
    m_hold->hasMoved = true;
    m_hold->meter.note(position, m_stage.elapsed());
    toy.state = Toy::State::InHand;
    toy.height = 0;
    toy.spot = toy.ground->inView(toy.footprint().at(m_hold->baseAtPress + position - m_hold->pressedAt));
    m_stage.wakeAt(m_stage.elapsed() + 1);
    show();
}

void ToyBox::release()
{
    const std::optional<Hold> hold = std::exchange(m_hold, std::nullopt);
    if (!hold)
        return;
    Toy& toy = *hold->toy;
    if (!hold->hasMoved)
        return poke(toy.place, toy.kind);
    const Millis now = m_stage.elapsed();
    const QPointF swing = hold->meter.velocity(now) * (toy.isSeat() ? 0.3 : 1);
    toy.home = hold->baseAtPress;
    if (toy.ground->hasGravity())
        toy.drop(swing, -swing.y(), now);
    else // On the lawn, a swing up the picture is partly into the distance.
        toy.drop({0.55 * swing.x(), 0.25 * swing.y()}, 0.3 * std::abs(swing.x()) + 0.5 * std::max(-swing.y(), 0.0),
                 now);
    offer(toy);
}

void ToyBox::poke(Place place, ToyKind kind)
{
    const SharedToy toy = find(place, kind);
    if (!toy || !isInSight(*toy))
        return;
    if (kind == ToyKind::Ball) {
        take(*toy);
        toss(*toy);
    }
    offer(*toy);
}

void ToyBox::nudge(Place place, ToyKind kind, QPointF distance)
{
    press(place, kind, {});
    dragTo(distance);
    release();
}

Millis ToyBox::step(Millis now)
{
    removeIf(
        [now](const Toy& toy) { return toy.kind == ToyKind::Feather && now >= toy.playedAt + featherForgottenMs; });
    Millis next = never;
    for (const SharedToy& toy : std::as_const(m_toys)) {
        if (!isInSight(*toy))
            continue;
        if (toy->kind == ToyKind::Feather) {
            next = std::min(next, stepFeather(*toy, now));
        } else if (toy->state == Toy::State::Moving) {
            const double seconds = secondsSinceMoved(*toy, now);
            if (const double bump = moveToy(*toy, m_stage.manners().reducedMotion ? wholeThrowSeconds : seconds);
                bump > 0)
                emit bounced(bump);
        }
        if (toy->state == Toy::State::Moving)
            next = now + 1;
    }
    return next;
}

void ToyBox::findFooting()
{
    for (const SharedToy& toy : std::as_const(m_toys)) {
        // A view that goes during a drag never reports the release.
        if (!isInSight(*toy) && m_hold && m_hold->toy == toy) {
            m_hold.reset();
            toy->launch({}, 0, m_stage.elapsed());
        }
        if (!isInSight(*toy))
            continue;
        toy->spot = toy->ground->inView(toy->footprint());
        const bool isLoose = toy->state == Toy::State::Resting || toy->state == Toy::State::Moving;
        if (toy->kind == ToyKind::Feather || !isLoose)
            continue;
        const QPointF below = toy->groundBelow(toy->spot);
        if (!toy->ground->hasGravity())
            toy->spot = below;
        else if (toy->state == Toy::State::Resting && below != toy->spot)
            toy->launch({}, 0, m_stage.elapsed());
    }
}

void ToyBox::ride(const Screens& next)
{
    for (const SharedToy& toy : std::as_const(m_toys)) {
        if (toy->place == Place::Desktop && toy->kind != ToyKind::Feather && toy->state == Toy::State::Resting &&
            isInSight(*toy))
            toy->spot += m_stage.floor().ride(toy->footprint(), next);
    }
}

QList<QRectF> ToyBox::bodiesOn(const Ground& ground) const
{
    QList<QRectF> bodies;
    for (const SharedToy& toy : m_toys) {
        if (toy->ground == &ground && toy->isSeat() && toy->state != Toy::State::InHand)
            bodies.append(toy->body().translated(toy->spot));
    }
    return bodies;
}

void ToyBox::take(Toy& toy)
{
    ++toy.round;
    toy.holder.clear();
    toy.invited.clear();
    toy.offeredTo.clear();
    m_stage.wakeAt(m_stage.elapsed() + 1);
}

void ToyBox::offer(Toy& toy, const QString& friendId)
{
    toy.playedAt = m_stage.elapsed();
    toy.offeredUntil = toy.playedAt + toyOfferedMs;
    toy.offeredTo = friendId;
    m_stage.wakeAt(toy.playedAt + 1);
}

void ToyBox::setBeside(Toy& toy, const Actor& pal, const Surroundings& world)
{
    const Ground& ground = world.ground;
    const QPointF feet = pal.feet();
    const bool walks = pal.mayWalk(world);
    const double side = roomierSide(m_stage, toy.place, feet);
    const QRectF body = pal.restingBox();
    const QPointF ahead(side * behaviours::playReach * pal.scale(), 0);
    toy.height = 0;
    toy.state = Toy::State::Resting;
    if (toy.kind == ToyKind::Feather) {
        toy.spot = ground.inView(toy.footprint().at(feet + 1.5 * ahead - QPointF(0, body.height() / 3)));
        toy.velocity = {};
    } else if (toy.kind == ToyKind::Ball) {
        toy.spot = ground.inView(toy.footprint().at(feet + ahead));
        walks ? toss(toy) : toy.drop({}, 0, world.now);
    } else {
        // One who may not walk gets it under its feet.
        Footprint room = toy.footprint().at(ground.inView(toy.footprint().at(feet)));
        if (walks) {
            room.others = pal.footprint(world).others << body.translated(feet);
            room.others.removeOne(toy.body().translated(toy.spot));
            const QPointF step(side * (body.width() + toy.body().width()), 0);
            // On a title bar, to the side that has more of it.
            const bool turns = !ground.leadsStraightTo(room, room.feet + step) && ground.hasGravity() &&
                               ground.leadsStraightTo(room, room.feet - step);
            room.feet += turns ? -step : step;
            room.feet = ground.roomNear(room.at(toy.groundBelow(ground.inView(room))));
        }
        toy.spot = room.feet;
        toy.drop({}, walks ? 380 : 0, world.now);
    }
}

void ToyBox::toss(Toy& ball)
{
    QRandomGenerator& random = m_stage.random();
    ball.home = ball.spot;
    const QPointF along(roomierSide(m_stage, ball.place, ball.spot) * random.bounded(220, 320),
                        random.bounded(-50, 50));
    ball.drop(along, random.bounded(800, 1000), m_stage.elapsed());
}

Millis ToyBox::stepFeather(Toy& feather, Millis now)
{
    constexpr double belowPointer = 16;
    const std::optional<Pointer>& pointer = m_stage.pointerIn(feather.place);
    // It waits beside the friend until the pointer moves, which on some desktops is never seen.
    if (pointer && pointer->movedAt > feather.offeredUntil - toyOfferedMs)
        feather.home = pointer->position + QPointF(0, belowPointer + feather.body().height());
    else if (feather.state == Toy::State::Resting)
        feather.home = feather.spot;
    const QPointF hook = feather.ground->inView(feather.footprint().at(feather.home));
    if (m_stage.manners().reducedMotion) {
        feather.spot = hook;
        feather.velocity = {};
    }
    swingFeather(feather, hook, secondsSinceMoved(feather, now));
    return pointer && pointer->isMoving(now) ? now + 2 * tickMs : feather.playedAt + featherForgottenMs;
}

void ToyBox::removeIf(const std::function<bool(const Toy&)>& goes)
{
    const qsizetype removed = m_toys.removeIf([&goes](const SharedToy& toy) {
        if (goes(*toy))
            toy->state = Toy::State::Away;
        return toy->state == Toy::State::Away;
    });
    if (m_hold && m_hold->toy->state == Toy::State::Away)
        m_hold.reset();
    if (removed > 0)
        m_stage.wakeAt(m_stage.elapsed() + 1);
}

void ToyBox::show()
{
    QList<ToyPicture> pictures;
    for (const SharedToy& toy : std::as_const(m_toys)) {
        if (!isInSight(*toy))
            continue;
        if (const Actor* holder = toy->state == Toy::State::Carried ? m_stage.actor(toy->holder) : nullptr) {
            const QPointF base =
                toy->ground->inView(toy->footprint().at(carryingPoint(*holder) - toy->body().center()));
            toy->height = toy->ground->hasGravity() ? 0 : holder->feet().y() - base.y();
            toy->spot = base + QPointF(0, toy->height);
        }
        // A friend may have kicked or dropped it since its own step.
        if (toy->state == Toy::State::Moving)
            m_stage.wakeAt(m_stage.elapsed() + 1);
        pictures += picturesOf(*toy);
    }
    std::erase_if(m_morsels, std::mem_fn(&std::weak_ptr<Morsel>::expired));
    for (const std::weak_ptr<Morsel>& served : m_morsels) {
        const std::shared_ptr<Morsel> morsel = served.lock();
        if (const Actor* eater = m_stage.actor(morsel->eater); eater != nullptr && m_stage.isInSight(*eater))
            pictures += picturesOf(*morsel, *eater);
    }
    for (const auto& actor : m_stage.actors()) {
        if (actor->pose().isAtDesk && m_stage.isInSight(*actor))
            pictures.append(deskOf(*actor));
    }
    if (std::exchange(m_pictures, pictures) != pictures)
        emit picturesChanged();
}

} // namespace petyard
