#include "stage/Stage.h"

namespace petyard {
namespace {

constexpr Millis minuteMs = 60'000;
/// The slowest that the desktop's pointer is asked for, which matters when no frame is due.
constexpr Millis pointerPollMs = 330;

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

void Stage::cast(const Friend& pal, SharedFrames frames)
{
    Actor* known = actor(pal.id);
    const bool isNews = known == nullptr || known->place() != pal.place || known->name() != pal.name;
    if (known == nullptr)
        m_actors.push_back(std::make_unique<Actor>(pal, std::move(frames)));
    else if (isNews || known->size() != pal.size || known->frames() != frames)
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

void Stage::setManners(bool wander, bool reducedMotion)
{
    m_wander = wander;
    m_reducedMotion = reducedMotion;
    findFooting();
}

void Stage::setYardView(const QRectF& view)
{
    // A window that closes during a drag never reports the release.
    for (const auto& actor : m_actors) {
        if (view.isEmpty() && actor->place() == Place::Yard)
            actor->letGo(surroundings(*actor));
    }
    m_lawn.setView(view);
    findFooting();
}

void Stage::setWorkAreas(const QList<QRectF>& areas)
{
    m_floor.setWorkAreas(areas);
    findFooting();
}

void Stage::pointInYard(QPointF position)
{
    notePointer(Place::Yard, position);
    // A mouse reports far more often than a gaze can change.
    wakeAt(m_clock.elapsed() + 1);
}

void Stage::perform(const QString& id, State state, int loops)
{
    direct(id, [&](Actor& actor) { actor.perform(state, loops, m_clock.elapsed()); });
}

void Stage::pat(const QString& id)
{
    direct(id, [this](Actor& actor) { actor.pat(m_clock.elapsed()); });
}

void Stage::pickUp(const QString& id)
{
    direct(id, [this](Actor& actor) { actor.pickUp(m_clock.elapsed()); });
}

void Stage::dragTo(const QString& id, QPointF feet)
{
    direct(id, [&](Actor& actor) { actor.dragTo(feet, surroundings(actor)); });
}

void Stage::letGo(const QString& id)
{
    direct(id, [this](Actor& actor) { actor.letGo(surroundings(actor)); });
    emit placed(id);
}

std::shared_ptr<void> Stage::watchPreviewFrame()
{
    std::shared_ptr<void> ticket = m_previewTicket.lock();
    if (!ticket) {
        m_previewTicket = ticket = std::make_shared<char>();
        wakeAt(m_clock.elapsed() + 1);
    }
    return ticket;
}

void Stage::tick()
{
    const Millis now = m_clock.elapsed();
    if (now >= m_nextMinute) {
        m_nextMinute = now + minuteMs - m_clock.now().time().msecsSinceStartOfDay() % minuteMs;
        emit minutePassed();
    }
    Millis next = std::min(m_nextMinute, stepPreviews(now));

    if (m_desktopPointer && hasAnyone(Place::Desktop)) {
        notePointer(Place::Desktop, m_desktopPointer());
        next = std::min(next, now + pointerPollMs);
    }
    for (const auto& actor : m_actors) {
        if (ground(actor->place()).isShown())
            next = std::min(next, actor->step(surroundings(*actor)));
    }
    m_nextTick = never;
    wakeAt(next);
}

Surroundings Stage::surroundings(const Actor& actor)
{
    const auto others = [this, &actor] {
        QList<QPointF> spots;
        for (const auto& other : m_actors) {
            if (other.get() != &actor && other->place() == actor.place() && other->hasArrived())
                spots.append(other->destination());
        }
        return spots;
    };
    const auto pointer = m_pointers.constFind(actor.place());
    return {m_clock.elapsed(),
            ground(actor.place()),
            m_random,
            others,
            pointer == m_pointers.cend() ? std::nullopt : std::optional(*pointer),
            m_wander,
            m_reducedMotion};
}

void Stage::direct(const QString& id, const std::function<void(Actor&)>& direction)
{
    Actor* const directed = actor(id);
    if (directed == nullptr || !ground(directed->place()).isShown())
        return;
    direction(*directed);
    wakeAt(directed->step(surroundings(*directed)));
}

void Stage::findFooting()
{
    for (const auto& actor : m_actors) {
        if (ground(actor->place()).isShown())
            actor->findFooting(surroundings(*actor));
    }
    tick();
}

void Stage::notePointer(Place place, QPointF position)
{
    const auto known = m_pointers.constFind(place);
    if (known != m_pointers.cend() && known->position == position)
        return;
    // The first answer to asking is where the pointer lies, and no movement.
    const bool isMovement = known != m_pointers.cend() || place == Place::Yard;
    m_pointers[place] = {position, m_clock.elapsed() - (isMovement ? 0 : minuteMs)};
}

Millis Stage::stepPreviews(Millis now)
{
    const bool plays = !m_previewTicket.expired() && !m_reducedMotion;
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
    m_timer.start(std::chrono::milliseconds(std::max<Millis>(onGrid - m_clock.elapsed(), 0)));
}

} // namespace petyard
