#include "stage/StageSync.h"

#include "core/Battery.h"
#include "home/Lookup.h"
#include "home/chat/Remarks.h"
#include "home/screen/ScreenCommands.h"
#include "home/yard/Earnings.h"
#include "stage/behaviours/Outing.h"

namespace petyard {
namespace {

constexpr int companyMinutes = 10;

QString clipFor(Activity activity)
{
    switch (activity) {
    case Activity::Working:
        return clips::working;
    case Activity::Waiting:
        return clips::waiting;
    case Activity::Done:
        return clips::review;
    case Activity::Error:
        return clips::failed;
    case Activity::Idle:
        break;
    }
    return {};
}

} // namespace

StageSync::StageSync(Home& home, Stage& stage, LookCache& looks, bool hasDesktop)
    : m_home(home), m_stage(stage), m_looks(looks), m_hasDesktop(hasDesktop)
{
    connect(&home, &Home::settingsChanged, this, &StageSync::applyManners);
    connect(&stage, &Stage::minutePassed, this, [this] {
        if (savesBattery() != m_savesBattery)
            QMetaObject::invokeMethod(this, &StageSync::applyManners, Qt::QueuedConnection);
    });
    for (const auto signal : {&Home::friendsChanged, &Home::shelfChanged, &Home::looksChanged})
        connect(&home, signal, this, &StageSync::dressEveryone);
    connect(&looks, &LookCache::decoded, this, &StageSync::dressEveryone);
    connect(&stage, &Stage::minutePassed, &home, &Home::checkScenery);
    connect(&stage, &Stage::minutePassed, &home, &Home::watchDatabase);
    connect(&stage, &Stage::minutePassed, &home.autoBackups(), &AutoBackups::keepUp);
    // Queued, since it may change the cast in mid-tick; and only for someone in sight, since queueing is a wake-up.
    connect(&stage, &Stage::minutePassed, this, [this] {
        if (std::ranges::any_of(m_stage.actors(), [this](const auto& actor) { return m_stage.keepsCompany(*actor); }))
            QMetaObject::invokeMethod(
                this,
                [this] {
                    countCompany();
                    takeTurns();
                },
                Qt::QueuedConnection);
    });
    const auto applyScenery = [this] { m_stage.setScenery(m_home.scenery()); };
    connect(&home, &Home::sceneryChanged, this, applyScenery);
    connect(&stage, &Stage::wanted, this, &StageSync::bringOut);
    connect(&stage, &Stage::happened, this, [this](const QString& id, const Event& event) {
        if (std::holds_alternative<events::WentIndoors>(event)) {
            m_turns.sendIn(id);
            dressEveryone();
        } else if (const Actor* actor = m_stage.actor(id);
                   std::holds_alternative<events::Left>(event) && actor != nullptr && actor->isLeaving()) {
            m_stage.release(id);
        }
    });
    // Queued, since saving can park the friend, and so destroy the window whose mouse event is still running.
    connect(&stage, &Stage::placed, this, &StageSync::rememberSpots, Qt::QueuedConnection);
    connect(&home.runs(), &Runs::changed, this, &StageSync::assignDuties);
    connect(&home, &Home::settingsChanged, this, &StageSync::assignDuties);
    connect(&m_day, &DayKeeper::changed, this, &StageSync::assignDuties);
    connect(&home.runs(), &Runs::changed, this, &StageSync::ageRuns);
    connect(&stage, &Stage::stepped, this, &StageSync::ageRuns);
    applyManners();
    applyScenery();
    dressEveryone();
}

void StageSync::applyManners()
{
    Manners manners = m_home.settings().manners();
    m_savesBattery = savesBattery();
    if (m_savesBattery)
        manners.liveliness = Liveliness::Calm;
    m_stage.setManners(manners);
}

bool StageSync::savesBattery() const
{
    return m_home.settings().isOn("calmOnBattery") && isOnBattery();
}

void StageSync::rememberSpots()
{
    QList<Friend> moved;
    for (const Friend& pal : m_home.friends()) {
        const Actor* actor = m_stage.actor(pal.id);
        if (const Friend placed = actor != nullptr ? actor->withSpots(pal) : pal; placed != pal)
            moved.append(placed);
    }
    if (!moved.isEmpty())
        performUnasked(m_home, SaveSpots{moved});
}

void StageSync::whenOn(const QString& friendId, const std::function<void()>& then)
{
    if (m_stage.actor(friendId) != nullptr)
        return then();
    m_awaited.insert(friendId, then);
    m_turns.bringOut(friendId, m_isFree);
    dressEveryone();
}

void StageSync::bringOut(const QString& friendId)
{
    if (m_turns.isIndoors(friendId))
        whenOn(friendId, [] {});
}

void StageSync::takeTurns()
{
    const Actor* next = m_turns.isCrowded() ? m_stage.actor(m_turns.nextToGoIn(m_isFree)) : nullptr;
    if (next == nullptr || next->doing() == Doing::Dozing || !isFreeToGoIn(next->id()))
        return;
    m_stage.direct(next->id(), [](Actor& actor, const Surroundings& world) {
        if (actor.mayWalk(world))
            actor.start(behaviours::goIndoors(world));
    });
}

bool StageSync::isFreeToGoIn(const QString& friendId) const
{
    const Actor* actor = m_stage.actor(friendId);
    if (actor == nullptr)
        return false;
    const auto* outing = actor->running<behaviours::Outing>();
    return actor->doing() != Doing::Held && (outing == nullptr || outing->givesWay()) && actor->speech().isEmpty() &&
           actor->duty().clip.isEmpty();
}

void StageSync::countCompany()
{
    QStringList due;
    for (const auto& actor : m_stage.actors()) {
        if (m_stage.keepsCompany(*actor) && ++m_minutesTogether[actor->id()] % companyMinutes == 0)
            due.append(actor->id());
    }
    performUnasked(m_home, Reward{due, Kindness::Company});
}

void StageSync::dressEveryone()
{
    // A restore takes friends away without dismissing them.
    QStringList gone;
    for (const auto& actor : m_stage.actors()) {
        if (m_home.findFriend(actor->id()) == nullptr)
            gone.append(actor->id());
    }
    for (const QString& id : std::as_const(gone))
        m_stage.release(id);
    QStringList residents;
    for (const Friend& pal : m_home.friends()) {
        if (!pal.dismissed && (pal.place == Place::Yard || !m_hasDesktop))
            residents.append(pal.id);
    }
    m_turns.setResidents(residents, m_isFree);
    QList<std::function<void()>> due;
    for (const Friend& pal : QList(m_home.friends())) {
        if (dress(pal)) {
            due += m_awaited.values(pal.id);
            m_awaited.remove(pal.id);
        }
    }
    m_looks.trim();
    assignDuties();
    for (const std::function<void()>& then : std::as_const(due))
        then();
}

void StageSync::assignDuties()
{
    const QHash<QString, QList<Run>> runs = runsByFriend(m_home);
    for (const Friend& pal : QList(m_home.friends())) {
        const Bulletin bulletin = Bulletin::of(runs.value(pal.id), m_home.settings().isQuiet());
        if (bulletin.activity != Activity::Idle && m_turns.isIndoors(pal.id) &&
            isFreeToGoIn(m_turns.nextToGoIn(m_isFree)))
            bringOut(pal.id);
        m_stage.setDuty(pal.id, dutyOf(pal, bulletin));
    }
}

Duty StageSync::dutyOf(const Friend& pal, const Bulletin& bulletin) const
{
    Duty duty{clipFor(bulletin.activity), bulletin.lines.join(QChar::LineSeparator)};
    if (pal.id != m_day.companion())
        return duty;
    if (!m_day.brought().isEmpty()) {
        const QStringList pressing = bulletin.activity == Activity::Waiting ? bulletin.lines : QStringList();
        return {clips::waiting, (pressing + m_day.brought()).join(QChar::LineSeparator)};
    }
    return duty.clip.isEmpty() && m_day.focus() == FocusState::Focus ? Duty{clips::sit, {}, true} : duty;
}

void StageSync::ageRuns()
{
    m_home.runs().age();
    m_stage.wakeAt(m_home.runs().nextDeadline().value_or(never));
}

bool StageSync::seeOff(const Friend& pal)
{
    const Actor* actor = m_stage.actor(pal.id);
    if (actor == nullptr || actor->isLeaving())
        return actor != nullptr;
    if (!m_stage.isInSight(*actor) || !actor->isOnItsFeet() || actor->place() != pal.place ||
        m_home.settings().chatter() == "off")
        return false;
    const QString goodbye = remarkOn(m_home, pal, "leave");
    m_stage.cast(pal, actor->frames());
    return m_stage.direct(pal.id, [&goodbye](Actor& leaver, const Surroundings& world) {
        leaver.say(goodbye, world.now);
        leaver.dropEverything();
        leaver.startAtOnce(behaviours::leave(leaver, world));
    });
}

bool StageSync::dress(Friend pal)
{
    if (!m_hasDesktop)
        pal.place = Place::Yard;
    if (pal.dismissed && seeOff(pal))
        return true;
    const Result<Attire> attire = pal.dismissed || m_turns.isIndoors(pal.id) ? Error() : m_home.attire(pal);
    const std::optional<Result<SharedFrames>> frames = attire ? m_looks.request(*attire) : std::nullopt;
    if (attire)
        pal.temper = m_home.temper(pal);
    if (!attire)
        m_stage.release(pal.id);
    else if (frames && *frames)
        m_stage.cast(pal, **frames);
    else if (frames) // The Home then falls back to another sheet or parks the friend, and says so.
        m_home.noteDamage(attire->sheet, frames->error());
    else if (const Actor* actor = m_stage.actor(pal.id))
        m_stage.cast(pal, actor->frames());
    return !attire || (frames && *frames);
}

} // namespace petyard
