#include "ui/yard/BugHunt.h"

namespace petyard {
namespace {

constexpr int shortestAbsenceMs = 40'000;
constexpr int longestAbsenceMs = 150'000;
constexpr Millis visitMs = 45'000;
constexpr Millis netSwingMs = 700;
constexpr double netsReach = 85;
/// It takes a bug this much room to be seen whole.
constexpr QRectF bugsRoom(-110, -130, 220, 130);

} // namespace

BugHunt::BugHunt(Home& home, Stage& stage) : YardPart(home, stage)
{
    connect(&home, &Home::sceneryChanged, this, &BugHunt::leave);
}

void BugHunt::chase(const QString& friendId)
{
    const Actor* hunter = m_stage.actor(friendId);
    if (hunter == nullptr || !m_stage.isInSight(*hunter) || !m_hunter.isEmpty())
        return;
    if (m_home.scenery().weather == Weather::Rain)
        return m_stage.say(friendId, tr("The bugs are all hiding from the rain."));
    if (m_bug == nullptr)
        appear();
    const QPointF beside = m_spot + QPointF(hunter->feet().x() < m_spot.x() ? -netsReach : netsReach, 4);
    const QPointF goal = m_stage.lawn().landing({beside, hunter->bodyOn(m_stage.lawn()), {}});
    m_stage.send(friendId, {Pastime::Netting, goal, {}, netSwingMs, m_spot - QPointF(0, altitude()), State::Jumping});
    m_hunter = friendId;
    m_hasSwung = false;
    m_stage.wakeAt(m_stage.elapsed() + 1);
}

void BugHunt::follow()
{
    if (!m_stage.lawn().isShown()) {
        m_hunter.clear();
        m_until = 0;
        return;
    }
    if (const Actor* hunter = busyWith(m_hunter, Pastime::Netting)) {
        m_hasSwung |= hunter->doing() == Doing::Busy;
        return;
    }
    const QString hunter = std::exchange(m_hunter, {});
    if (const Species* bug = m_bug; bug != nullptr && !hunter.isEmpty() && m_hasSwung) {
        // It gets away once at most.
        if (!std::exchange(m_hasEscaped, true) && m_stage.random().bounded(3) == 0) {
            settle();
            m_stage.say(hunter, tr("Missed! There it goes."));
        } else {
            leave();
            celebrate(yard::recordCatch(m_home, *bug, 0, hunter), hunter);
        }
    } else if (m_stage.elapsed() >= m_until) {
        // A yard that has just been shown begins with an absence.
        const bool isDue = m_until != 0 && m_bug == nullptr && m_home.scenery().weather != Weather::Rain;
        isDue ? appear() : leave();
    }
}

void BugHunt::appear()
{
    m_bug = m_home.catalog().draw(Chapter::Bugs, m_home.scenery(), m_stage.random());
    m_hasEscaped = false;
    settle();
}

void BugHunt::leave()
{
    m_bug = nullptr;
    m_until = m_stage.elapsed() + m_stage.random().bounded(shortestAbsenceMs, longestAbsenceMs);
    emit changed();
}

void BugHunt::settle()
{
    const QRectF& view = m_stage.lawn().view();
    const QPointF wish(view.left() + m_stage.random().bounded(view.width()),
                       view.bottom() - m_stage.random().bounded(view.height() / 2));
    Footprint bug{wish, bugsRoom, {}};
    for (const auto& actor : m_stage.actors()) {
        if (actor->place() == Place::Yard)
            bug.others.append(actor->bodyOn(m_stage.lawn()).translated(actor->destination()));
    }
    m_spot = m_stage.lawn().bestSpotNear(bug, wish);
    m_until = m_stage.elapsed() + visitMs;
    emit changed();
}

} // namespace petyard
