#include "stage/Stage.h"

#include "core/Text.h"
#include "stage/behaviours/Carried.h"
#include "stage/behaviours/List.h"
#include "stage/behaviours/Touched.h"

namespace petyard {
namespace {

constexpr Millis minuteMs = 60'000;
/// At night, friends doze off this long after the user last did anything in the yard.
constexpr Millis nightQuietMs = 30'000;

/// The timing of the cards' idle loops, whose pictures are the thumbnails'.
const Clip& previewLoop()
{
    static const Clip loop{{}, {{.ms = 280}, {.ms = 110}, {.ms = 110}, {.ms = 140}, {.ms = 140}, {.ms = 320}}};
    return loop;
}

Actor* withId(const Stage::Actors& actors, const QString& id)
{
    const auto found = std::ranges::find(actors, id, &Actor::id);
    return found == actors.end() ? nullptr : found->get();
}

Millis roundedUp(Millis time, Millis step)
{
    return time == never ? never : (time + step - 1) / step * step;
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
    return withId(m_actors, id);
}

bool Stage::hasAnyone(Place place) const
{
    return std::ranges::find(m_actors, place, &Actor::place) != m_actors.end();
}

bool Stage::isInSight(const Actor& actor) const
{
    if (actor.isAbsent())
        return false;
    return actor.place() == Place::Desktop && actor.hasArrived() ? m_floor.isShownAt(actor.feet())
                                                                 : actor.ground().isShown();
}

void Stage::cast(const Friend& pal, SharedFrames frames)
{
    Actor* known = actor(pal.id);
    const bool isNews = known == nullptr || known->place() != pal.place || known->name() != pal.name ||
                        known->isLeaving() != pal.dismissed || known->appears() != pal.appears;
    if (known == nullptr)
        m_actors.push_back(std::make_unique<Actor>(pal, std::move(frames), ground(pal.place), behaviours::arrive()));
    else if (isNews || known->size() != pal.size || known->stays() != pal.stays || known->temper() != pal.temper ||
             known->level() != closenessLevel(pal.closeness) || known->isLeaving() != pal.dismissed ||
             known->frames() != frames)
        known->update(pal, std::move(frames), ground(pal.place));
    else
        return;
    direct(pal.id, std::mem_fn(&Actor::findFooting));
    if (isNews)
        emit castChanged();
}

void Stage::release(const QString& id)
{
    if (Actor* leaving = actor(id)) {
        leaving->dropEverything();
        const QList<Event> events = leaving->takeEvents();
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `id` may be the actor's own.
        const QString gone = id;
        std::erase_if(m_actors, [leaving](const auto& actor) { return actor.get() == leaving; });
        emit castChanged();
        for (const Event& event : events)
            emit happened(gone, event);
    }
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
    m_yardView = view;
    m_lawn.setView(m_floor.screens().isDark ? QRectF() : view);
    m_yardStirredAt = elapsed();
    findFooting();
    emit yardViewChanged();
}

void Stage::setScenery(const Scenery& scenery)
{
    m_lawn.setRaining(scenery.weather == Weather::Rain);
    m_isNight = scenery.time == TimeOfDay::Night;
    findFooting();
}

void Stage::setLawnOrnaments(const QList<QRectF>& bodies, const QList<LawnSeat>& seats)
{
    m_lawnOrnaments = bodies;
    if (std::exchange(m_lawnSeats, seats) != seats)
        findFooting();
}

void Stage::setScreens(const Screens& screens)
{
    if (screens == m_floor.screens())
        return;
    for (const auto& actor : m_actors) {
        if (actor->place() == Place::Desktop && actor->hasArrived() && isInSight(*actor))
            actor->ride(m_floor.ride({actor->feet(), actor->restingBox(), {}}, screens));
    }
    m_toys.ride(screens);
    const QString layout = m_floor.layout();
    const bool wasDark = m_floor.screens().isDark;
    m_floor.setScreens(screens);
    if (screens.isDark != wasDark) {
        setFarmShown(m_isFarmOpen);
        setYardView(m_yardView);
    }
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

bool Stage::direct(const QString& id, const Direction& direction)
{
    if (actor(id) == nullptr)
        emit wanted(id);
    Actor* const directed = actor(id);
    if (directed == nullptr || !isInSight(*directed)) {
        finishRound();
        return false;
    }
    if (directed->place() == Place::Yard)
        m_yardStirredAt = elapsed();
    const Surroundings world = surroundings(*directed);
    direction(*directed, world);
    // A still friend on the desktop has no frame due, and the watch on the user has to start all the same.
    wakeAt(std::min(directed->step(world), elapsed() + 10 * tickMs));
    finishRound();
    return true;
}

void Stage::start(const QString& id, BehaviourPtr behaviour)
{
    direct(id, [&](Actor& actor, const Surroundings& world) {
        for (Actor* other : world.neighbours()) {
            if (other->isOnOuting() && other->destination() == behaviour->destination())
                other->endOuting();
        }
        actor.start(std::move(behaviour));
    });
}

Result<QString> Stage::act(const QString& id, const QString& action)
{
    Actor* const asked = actor(id);
    if (asked == nullptr)
        return Error{tr("That friend is not here.")};
    const QStringList known = asked->look().tricks() + asked->look().names();
    const auto spelled =
        std::ranges::find_if(known, [&action](const QString& name) { return sameWords(name, action); });
    const QString name = spelled != known.end() ? *spelled : action.toLower();
    if (asked->doing() == Doing::Held)
        return Error{tr("%1 is being carried.").arg(asked->name())};
    // A ground that is not shown cannot be asked the way.
    if (!isInSight(*asked) && name == "come")
        return asked->look().choose(clips::run).clip->name;
    Result<behaviours::Asked> answer =
        behaviours::byName.value(name, behaviours::askForTrick)(*asked, surroundings(*asked), name);
    if (!answer)
        return answer.error();
    const QString clip = asked->look().choose(answer->clip, asked->body().facesLeft).clip->name;
    if (isInSight(*asked) && (name == clips::dance || asked->look().tricks().contains(name)))
        asked->tell(events::Performed{name});
    start(id, std::move(answer->behaviour));
    return clip;
}

void Stage::perform(const QString& id, const QString& clip, int loops)
{
    direct(id, [&](Actor& actor, const Surroundings&) { actor.interrupt(behaviours::gesture(clip, loops)); });
}

void Stage::pat(const QString& id, const QString& clip)
{
    m_userWatch.noteTouch(elapsed());
    direct(id, [&clip](Actor& actor, const Surroundings& world) {
        actor.interrupt(clip.isEmpty() ? behaviours::enjoyPat(actor, world) : behaviours::gesture(clip));
        actor.tell(events::Patted{});
    });
}

void Stage::poke(const QString& id)
{
    m_userWatch.noteTouch(elapsed());
    direct(id, behaviours::feelPoke);
}

void Stage::hover(const QString& id, QPointF position)
{
    direct(id,
           [position](Actor& actor, const Surroundings& world) { behaviours::feelPointer(actor, world, position); });
}

void Stage::say(const QString& id, const QString& text)
{
    direct(id, [&text](Actor& actor, const Surroundings& world) { actor.say(text, world.now); });
}

void Stage::dismissBubble(const QString& id)
{
    const QString text = actor(id) != nullptr ? actor(id)->speech() : QString();
    if (direct(id, [](Actor& actor, const Surroundings&) { actor.dismissBubble(); }) && !text.isEmpty())
        emit bubbleDismissed(id, text);
}

void Stage::setDuty(const QString& id, const Duty& duty)
{
    Actor* const directed = actor(id);
    if (directed == nullptr || directed->duty() == duty)
        return;
    const bool wasAbsent = directed->isAbsent();
    directed->setDuty(duty);
    if (wasAbsent == directed->isAbsent()) {
        direct(id, [](Actor&, const Surroundings&) {});
        return;
    }
    findFooting();
    emit castChanged();
}

void Stage::recall(QPointF point)
{
    if (!m_floor.isShown())
        return;
    const QPointF spot(point.x(), m_floor.monitorAt(point).workArea.bottom());
    for (const auto& actor : m_actors) {
        if (actor->place() != Place::Desktop)
            continue;
        actor->returnToSpot();
        actor->startAtOnce(behaviours::gesture(clips::waving, 2));
        const Footprint who = actor->footprint(surroundings(*actor));
        actor->body().feet = m_floor.roomNear(who.at(m_floor.landing(who.at(spot))));
    }
    tick();
    emit placed();
}

void Stage::rejoice(const QString& id)
{
    direct(id, [](Actor& actor, const Surroundings& world) { actor.interrupt(behaviours::rejoice(actor, world)); });
}

void Stage::showGain(const QString& id, int points)
{
    direct(id, [points](Actor& actor, const Surroundings& world) {
        actor.body().gain = points;
        actor.body().cheeredAt = actor.body().gainedAt = world.now;
    });
}

void Stage::holdUp(const QString& id, const QString& picture)
{
    constexpr Millis trophyMs = 3200;
    direct(id, [&picture](Actor& actor, const Surroundings& world) {
        actor.body().trophy = picture;
        actor.body().trophyUntil = world.now + trophyMs;
        actor.interrupt(behaviours::rejoice(actor, world));
    });
}

void Stage::knock()
{
    for (const auto& actor : m_actors) {
        if (actor->pose().isIndoors)
            actor->start(behaviours::gesture(clips::stretch));
    }
    m_yardStirredAt = elapsed();
    tick();
}

void Stage::pickUp(const QString& id)
{
    direct(id, [](Actor& actor, const Surroundings&) {
        if (actor.hasArrived())
            actor.startAtOnce(std::make_unique<behaviours::Carried>());
    });
}

void Stage::dragTo(const QString& id, QPointF feet, std::optional<QPointF> hand)
{
    m_userWatch.noteTouch(elapsed());
    m_hand = hand;
    direct(id, [&](Actor& actor, const Surroundings& world) {
        if (auto* carried = actor.running<behaviours::Carried>())
            carried->dragTo(actor, feet, hand, world.now);
    });
}

void Stage::letGo(const QString& id)
{
    m_userWatch.noteTouch(elapsed());
    direct(id, [](Actor& actor, const Surroundings&) {
        if (auto* carried = actor.running<behaviours::Carried>())
            carried->letGo();
    });
    if (const std::optional<QPointF> hand = std::exchange(m_hand, std::nullopt))
        emit dropped(id, *hand);
    emit placed();
}

Actor* Stage::farmActor(const QString& id) const
{
    return withId(m_farmActors, id);
}

void Stage::castOnFarm(const Friend& who, SharedFrames frames, BehaviourPtr routine)
{
    if (Actor* known = farmActor(who.id)) {
        known->update(who, std::move(frames), m_farm);
    } else {
        m_farmActors.push_back(std::make_unique<Actor>(who, std::move(frames), m_farm, std::move(routine)));
        emit farmCastChanged();
    }
    wakeAt(roundedUp(elapsed() + 1, m_farm.stepMs()));
}

void Stage::keepOnFarm(const QStringList& ids)
{
    if (std::erase_if(m_farmActors, [&ids](const auto& actor) { return !ids.contains(actor->id()); }) > 0)
        emit farmCastChanged();
}

void Stage::setFarmShown(bool shown)
{
    m_isFarmOpen = shown;
    m_farm.setShown(shown && !m_floor.screens().isDark);
    wakeAt(elapsed() + 1);
    emit farmAirChanged();
}

void Stage::setFarmAir(const FarmAir& air)
{
    if (std::exchange(m_farmAir, air) != air)
        emit farmAirChanged();
}

std::optional<FarmAir> Stage::farmAir() const
{
    return m_farm.isShown() ? std::optional(m_farmAir) : std::nullopt;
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
        m_hour = m_clock.now().time().hour();
        emit minutePassed();
    }
    Millis next = std::min({m_nextMinute, stepPreviews(now), stepFarm(now)});

    const auto isOutAndSeen = [this](const auto& actor) {
        return actor->place() == Place::Desktop && isInSight(*actor);
    };
    // A sleeper who lies on a prompt has to hear of typing too.
    const QRectF keptClear = windowToKeepClear().value_or(QRectF());
    const auto isOutAndAwake = [&](const auto& actor) {
        return isOutAndSeen(actor) &&
               (actor->doing() != Doing::Dozing || keptClear.contains(actor->feet() - QPointF(0, 1)));
    };
    if (std::ranges::any_of(m_actors, isOutAndSeen))
        next = std::min(next, m_userWatch.look(now, std::ranges::any_of(m_actors, isOutAndAwake)));
    next = std::min(next, m_toys.step(now));
    for (const auto& actor : m_actors) {
        if (isInSight(*actor))
            next = std::min(next, actor->step(surroundings(*actor)));
    }
    m_nextTick = never;
    wakeAt(next);
    finishRound();
}

Surroundings Stage::surroundings(const Actor& actor)
{
    const Ground& shared = actor.ground();
    const auto neighbours = [this, &actor] {
        QList<Actor*> others;
        for (const auto& other : &actor.ground() == &m_farm ? m_farmActors : m_actors) {
            if (other.get() != &actor && &other->ground() == &actor.ground() && other->hasArrived() &&
                !other->pose().isIndoors && !other->isAbsent())
                others.append(other.get());
        }
        return others;
    };
    Surroundings world{.now = elapsed(),
                       .ground = shared,
                       .random = m_random,
                       .toys = m_toys,
                       .neighbours = neighbours,
                       .manners = m_manners,
                       .hour = m_hour};
    if (&shared == &m_lawn) {
        world.lawn = &m_lawn;
        world.things = m_lawnOrnaments;
        world.seats = m_lawnSeats;
        world.isNight = m_isNight;
        world.pointer = m_yardPointer;
        world.isBedtime = m_isNight && world.now - m_yardStirredAt >= nightQuietMs;
    } else if (&shared == &m_floor) {
        world.pointer = m_userWatch.pointer();
        world.isBedtime = m_userWatch.isUserAway();
        world.typedIn = m_userWatch.isTyping(world.now) ? windowToKeepClear() : std::nullopt;
    }
    world.things += m_toys.bodiesOn(shared);
    return world;
}

std::optional<QRectF> Stage::windowToKeepClear() const
{
    return m_manners.makesWay && !m_manners.staysBehind ? m_floor.activeWindow() : std::nullopt;
}

void Stage::findFooting()
{
    m_toys.findFooting();
    for (const auto& actor : m_actors) {
        if (isInSight(*actor))
            actor->findFooting(surroundings(*actor));
        // A window that goes during a drag never reports the release.
        else if (actor->isOnOuting() || actor->body().stepDown || actor->doing() == Doing::Held)
            actor->dropEverything();
    }
    tick();
}

void Stage::finishRound()
{
    // Gathered first, since a receiver may direct a friend, or take one off.
    QList<std::pair<QString, Event>> told;
    for (const auto& actor : m_actors) {
        for (const Event& event : actor->takeEvents())
            told.append({actor->id(), event});
    }
    for (const auto& [id, event] : std::as_const(told))
        emit happened(id, event);
    emit stepped();
}

Millis Stage::stepFarm(Millis now)
{
    const Millis step = m_farm.stepMs();
    if (!m_farm.isShown())
        return never;
    // Not at every tick that a desktop friend causes.
    if (std::exchange(m_farmSteppedAt, now) / step == now / step)
        return roundedUp(now + 1, step);
    Millis next = never;
    for (const auto& actor : m_farmActors)
        next = std::min(next, actor->step(surroundings(*actor)));
    return roundedUp(next, step);
}

Millis Stage::stepPreviews(Millis now)
{
    const bool plays = !m_previewTicket.expired() && !m_floor.screens().isDark && !m_manners.reducedMotion;
    const Clip::Moment moment = previewLoop().at(plays ? now : 0);
    if (std::exchange(m_previewFrame, static_cast<int>(moment.index)) != moment.index)
        emit previewFrameChanged();
    return plays ? now + moment.remaining.value_or(0) : never;
}

void Stage::wakeAt(Millis deadline)
{
    const Millis onGrid = roundedUp(deadline, tickMs);
    if (onGrid >= m_nextTick)
        return;
    m_nextTick = onGrid;
    m_timer.start(std::chrono::milliseconds(std::max<Millis>(onGrid - elapsed(), 0)));
}

} // namespace petyard
