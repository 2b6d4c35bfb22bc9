#include "stage/Stage.h"

namespace petyard {
namespace {

constexpr Millis minuteMs = 60'000;
/// At night, friends doze off this long after the user last did anything in the yard.
constexpr Millis nightQuietMs = 30'000;

const Animation& fullIdleLoop()
{
    static const Animation loop = [] {
        Animation idle;
        for (const int duration : sheet::timings(State::Idle))
            idle.append({{0, static_cast<int>(idle.frames().size())}, duration});
        return idle;
    }();
    return loop;
}

} // namespace

Stage::Stage(const Clock& clock, quint32 seed, Lawn lawn) : m_clock(clock), m_random(seed), m_lawn(std::move(lawn))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Stage::tick);
    wakeAt(clock.elapsed());
}

const Ground& Stage::ground(Place place) const
{
    return place == Place::Yard ? static_cast<const Ground&>(m_lawn) : m_floor;
}

Actor* Stage::actor(const QString& id) const
{
    const auto found = std::ranges::find(m_actors, id, &Actor::id);
    return found == m_actors.end() ? nullptr : found->get();
}

bool Stage::hasAnyone(Place place) const
{
    return std::ranges::find(m_actors, place, &Actor::place) != m_actors.end();
}

bool Stage::isInSight(const Actor& actor) const
{
    return actor.place() == Place::Desktop && actor.hasArrived() ? m_floor.isShownAt(actor.feet())
                                                                 : ground(actor.place()).isShown();
}

void Stage::cast(const Friend& pal, SharedFrames frames)
{
    Actor* known = actor(pal.id);
    const bool isNews = known == nullptr || known->place() != pal.place || known->name() != pal.name;
    if (known == nullptr)
        m_actors.push_back(std::make_unique<Actor>(pal, std::move(frames)));
    else if (isNews || known->size() != pal.size || known->stays() != pal.stays ||
             known->level() != closenessLevel(pal.closeness) || known->frames() != frames)
        known->update(pal, std::move(frames));
    else
        return;
    direct(pal.id, [this](Actor& cast) { cast.findFooting(surroundings(cast)); });
    if (isNews)
        emit castChanged();
}

void Stage::release(const QString& id)
{
    if (std::erase_if(m_actors, [&id](const auto& actor) { return actor->id() == id; }) > 0)
        emit castChanged();
}

void Stage::setManners(const Manners& manners)
{
    m_manners = manners;
    m_floor.setManners(manners.hidden, manners.climb);
    // First, since a desktop that was hidden has not been watched.
    emit mannersChanged();
    findFooting();
}

void Stage::setYardView(const QRectF& view)
{
    m_lawn.setView(view);
    m_yardStirredAt = elapsed();
    findFooting();
    emit yardViewChanged();
}

void Stage::setScenery(const Scenery& scenery)
{
    m_lawn.setRaining(scenery.weather == Weather::Rain);
    m_isNight = scenery.time == TimeOfDay::Night;
    tick();
}

void Stage::setScreens(const Screens& screens)
{
    if (screens == m_floor.screens())
        return;
    for (const auto& actor : m_actors) {
        if (actor->place() == Place::Desktop && actor->hasArrived() && isInSight(*actor))
            actor->ride(m_floor.ride({actor->feet(), actor->bodyOn(m_floor), {}}, screens));
    }
    const QString layout = m_floor.layout();
    m_floor.setScreens(screens);
    findFooting();
    if (layout != m_floor.layout())
        emit placed();
}

void Stage::pointInYard(QPointF position)
{
    if (m_yardPointer && m_yardPointer->position == position)
        return;
    m_yardPointer = {position, elapsed()};
    m_yardStirredAt = elapsed();
    // A mouse reports far more often than a gaze can change.
    wakeAt(elapsed() + 1);
}

void Stage::perform(const QString& id, State state, int loops)
{
    direct(id, [&](Actor& actor) { actor.perform(state, loops, elapsed()); });
}

void Stage::pat(const QString& id)
{
    direct(id, [this](Actor& actor) { actor.pat(elapsed()); });
    emit patted(id);
}

void Stage::say(const QString& id, const QString& text)
{
    direct(id, [&](Actor& actor) { actor.say(text, surroundings(actor)); });
}

void Stage::dismissBubble(const QString& id)
{
    direct(id, [this](Actor& actor) { actor.dismissBubble(surroundings(actor)); });
}

void Stage::setDuty(const QString& id, const Duty& duty)
{
    Actor* const directed = actor(id);
    if (directed == nullptr || directed->duty() == duty)
        return;
    directed->setDuty(duty);
    direct(id, [](Actor&) {});
}

void Stage::recall(QPointF point)
{
    if (!m_floor.isShown())
        return;
    const QPointF spot(point.x(), m_floor.monitorAt(point).workArea.bottom());
    for (const auto& actor : m_actors) {
        if (actor->place() == Place::Desktop)
            actor->summon(spot, surroundings(*actor));
    }
    tick();
    emit placed();
}

void Stage::rejoice(const QString& id)
{
    direct(id, [this](Actor& actor) { actor.rejoice(elapsed()); });
}

void Stage::send(const QString& id, const Errand& errand)
{
    const auto holder = std::ranges::find_if(m_actors, [&](const auto& other) {
        return other->id() != id && other->pastime() != Pastime::None &&
               other->destination() == errand.seat.value_or(errand.goal);
    });
    if (holder != m_actors.end())
        endErrand(QString((*holder)->id()));
    direct(id, [&](Actor& actor) { actor.send(errand, surroundings(actor)); });
}

void Stage::endErrand(const QString& id)
{
    direct(id, [this](Actor& actor) { actor.endErrand(surroundings(actor)); });
}

void Stage::pickUp(const QString& id)
{
    direct(id, [this](Actor& actor) { actor.pickUp(elapsed()); });
}

void Stage::dragTo(const QString& id, QPointF feet)
{
    direct(id, [&](Actor& actor) { actor.dragTo(feet, surroundings(actor)); });
}

void Stage::letGo(const QString& id)
{
    direct(id, [this](Actor& actor) { actor.letGo(surroundings(actor)); });
    emit placed();
}

std::shared_ptr<void> Stage::watchPreviewFrame()
{
    std::shared_ptr<void> ticket = m_previewTicket.lock();
    if (!ticket) {
        m_previewTicket = ticket = std::make_shared<char>();
        wakeAt(elapsed() + 1);
    }
    return ticket;
}

void Stage::tick()
{
    const Millis now = elapsed();
    if (now >= m_nextMinute) {
        m_nextMinute = now + minuteMs - m_clock.now().time().msecsSinceStartOfDay() % minuteMs;
        emit minutePassed();
    }
    Millis next = std::min(m_nextMinute, stepPreviews(now));

    const auto isOutAndSeen = [this](const auto& actor) {
        return actor->place() == Place::Desktop && isInSight(*actor);
    };
    if (std::ranges::any_of(m_actors, isOutAndSeen))
        next = std::min(next, m_userWatch.look(now));
    for (const auto& actor : m_actors) {
        if (isInSight(*actor))
            next = std::min(next, step(*actor));
    }
    m_nextTick = never;
    wakeAt(next);
    emit stepped();
}

Surroundings Stage::surroundings(const Actor& actor)
{
    const auto others = [this, &actor] {
        QList<QRectF> bodies = actor.place() == Place::Yard ? m_lawnOrnaments : QList<QRectF>();
        for (const auto& other : m_actors) {
            if (other.get() != &actor && other->place() == actor.place() && other->hasArrived())
                bodies.append(other->bodyOn(ground(actor.place())).translated(other->destination()));
        }
        return bodies;
    };
    const bool isOut = actor.place() == Place::Desktop;
    return {elapsed(),
            ground(actor.place()),
            m_random,
            others,
            isOut ? m_userWatch.pointer() : m_yardPointer,
            m_manners,
            isOut ? m_userWatch.isUserAway() : m_isNight && elapsed() - m_yardStirredAt >= nightQuietMs};
}

void Stage::direct(const QString& id, const std::function<void(Actor&)>& direction)
{
    Actor* const directed = actor(id);
    if (directed == nullptr || !isInSight(*directed))
        return;
    if (directed->place() == Place::Yard)
        m_yardStirredAt = elapsed();
    direction(*directed);
    // A still friend on the desktop has no frame due, and the lookout has to start all the same.
    wakeAt(std::min(step(*directed), elapsed() + 10 * tickMs));
    emit stepped();
}

void Stage::findFooting()
{
    for (const auto& actor : m_actors) {
        if (isInSight(*actor)) {
            actor->findFooting(surroundings(*actor));
            continue;
        }
        actor->dropErrand();
        // A window that goes during a drag never reports the release.
        actor->letGo(surroundings(*actor));
    }
    tick();
}

Millis Stage::step(Actor& actor)
{
    const bool wasWalking = actor.doing() == Doing::Walking;
    const Millis next = actor.step(surroundings(actor));
    if (!wasWalking || !actor.mayGreet(elapsed()) || m_manners.liveliness == Liveliness::Tireless)
        return next;
    greetNeighbour(actor);
    return elapsed() + 1;
}

void Stage::greetNeighbour(Actor& comer)
{
    const Ground& shared = ground(comer.place());
    const QRectF body = comer.bodyOn(shared).translated(comer.feet());
    const QRectF earshot = body.adjusted(-body.width(), 0, body.width(), 0);
    const Millis now = elapsed();
    for (const auto& other : m_actors) {
        const bool isNear =
            other->place() == comer.place() && earshot.intersects(other->bodyOn(shared).translated(other->feet()));
        if (other.get() != &comer && isNear && other->mayGreet(now)) {
            other->greet(now);
            return comer.greet(now);
        }
    }
}

Millis Stage::stepPreviews(Millis now)
{
    const bool plays = !m_previewTicket.expired() && !m_manners.reducedMotion;
    const Animation::Moment moment = fullIdleLoop().at(plays ? now : 0);
    if (std::exchange(m_previewFrame, moment.cell.column) != moment.cell.column)
        emit previewFrameChanged();
    return plays ? now + moment.remaining : never;
}

void Stage::wakeAt(Millis deadline)
{
    if (deadline == never)
        return;
    const Millis onGrid = (deadline + tickMs - 1) / tickMs * tickMs;
    if (onGrid >= m_nextTick)
        return;
    m_nextTick = onGrid;
    m_timer.start(std::chrono::milliseconds(std::max<Millis>(onGrid - elapsed(), 0)));
}

} // namespace petyard
