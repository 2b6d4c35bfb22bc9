#include "stage/StageSync.h"

#include "home/Lookup.h"
#include "home/YardActions.h"

namespace petyard {
namespace {

constexpr int companyMinutes = 10;

State stateFor(Activity activity)
{
    switch (activity) {
    case Activity::Working:
        return State::Working;
    case Activity::Waiting:
        return State::Waiting;
    case Activity::Done:
        return State::Review;
    case Activity::Error:
        return State::Failed;
    case Activity::Idle:
        break;
    }
    return State::Idle;
}

} // namespace

StageSync::StageSync(Home& home, Stage& stage, SheetCache& sheets, bool hasDesktop)
    : m_home(home), m_stage(stage), m_sheets(sheets), m_hasDesktop(hasDesktop)
{
    const auto applyManners = [this] { m_stage.setManners(m_home.settings().manners()); };
    connect(&home, &Home::settingsChanged, this, applyManners);
    for (const auto signal : {&Home::friendsChanged, &Home::shelfChanged, &Home::looksChanged})
        connect(&home, signal, this, &StageSync::dressEveryone);
    connect(&sheets, &SheetCache::decoded, this, &StageSync::dressEveryone);
    connect(&stage, &Stage::minutePassed, &home, &Home::checkScenery);
    connect(&stage, &Stage::minutePassed, &home, &Home::watchDatabase);
    connect(&stage, &Stage::minutePassed, &home.autoBackups(), &AutoBackups::keepUp);
    // Queued, since it may change the cast in mid-tick; and only for someone in sight, since queueing is a wake-up.
    connect(&stage, &Stage::minutePassed, this, [this] {
        if (std::ranges::any_of(m_stage.actors(), [this](const auto& actor) { return m_stage.keepsCompany(*actor); }))
            QMetaObject::invokeMethod(this, &StageSync::countCompany, Qt::QueuedConnection);
    });
    const auto applyScenery = [this] { m_stage.setScenery(m_home.scenery()); };
    connect(&home, &Home::sceneryChanged, this, applyScenery);
    connect(
        &stage, &Stage::patted, this, [this](const QString& id) { report(yard::reward(m_home, {id}, Kindness::Pat)); },
        Qt::QueuedConnection);
    // Queued, since saving can park the friend, and so destroy the window whose mouse event is still running.
    connect(&stage, &Stage::placed, this, &StageSync::rememberSpots, Qt::QueuedConnection);
    connect(&home.runs(), &Runs::changed, this, &StageSync::assignDuties);
    connect(&home.runs(), &Runs::changed, this, &StageSync::ageRuns);
    connect(&stage, &Stage::stepped, this, &StageSync::ageRuns);
    applyManners();
    applyScenery();
    dressEveryone();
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
        report(m_home.save(moved));
}

void StageSync::countCompany()
{
    QStringList due;
    for (const auto& actor : m_stage.actors()) {
        if (m_stage.keepsCompany(*actor) && ++m_minutesTogether[actor->id()] % companyMinutes == 0)
            due.append(actor->id());
    }
    report(yard::reward(m_home, due, Kindness::Company));
}

void StageSync::report(const Status& saved)
{
    if (!saved)
        m_home.troubles().report(tr("That could not be saved"), saved.error().message);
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
    for (const Friend& pal : m_home.friends())
        dress(pal);
    m_sheets.trim();
    assignDuties();
}

void StageSync::assignDuties()
{
    for (const Friend& pal : m_home.friends()) {
        const Bulletin bulletin = Bulletin::of(runsOf(m_home, pal));
        m_stage.setDuty(pal.id, {stateFor(bulletin.activity), bulletin.lines.join(QChar::LineSeparator)});
    }
}

void StageSync::ageRuns()
{
    m_home.runs().age();
    m_stage.wakeAt(m_home.runs().nextDeadline().value_or(never));
}

void StageSync::dress(Friend pal)
{
    if (!m_hasDesktop)
        pal.place = Place::Yard;
    const Result<Attire> look = m_home.attire(pal);
    if (pal.dismissed || !look)
        return m_stage.release(pal.id);

    const std::optional<Result<SharedFrames>> frames = m_sheets.request(look->sheet);
    if (frames && *frames)
        return m_stage.cast(pal, **frames);
    // The Home then falls back to another sheet or parks the friend, and says so.
    if (frames)
        return m_home.noteDamage(look->sheet, frames->error());
    if (const Actor* actor = m_stage.actor(pal.id))
        m_stage.cast(pal, actor->frames());
}

} // namespace petyard
