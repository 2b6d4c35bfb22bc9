#include "stage/BugVisitor.h"

#include "stage/behaviours/Netting.h"

namespace petyard {
namespace {

constexpr int shortestAbsenceMs = 40'000;
constexpr int longestAbsenceMs = 150'000;
constexpr Millis bugVisitMs = 45'000;
/// It takes a bug this much room to be seen whole.
constexpr QRectF bugsRoom(-110, -130, 220, 130);

} // namespace

BugVisitor::BugVisitor(const Home& home, Stage& stage) : m_home(home), m_stage(stage)
{
    connect(&home, &Home::sceneryChanged, this, &BugVisitor::leave);
    connect(&stage, &Stage::stepped, this, &BugVisitor::comeOrGo);
}

bool BugVisitor::isChased() const
{
    return std::ranges::any_of(
        m_stage.actors(), [](const auto& actor) { return actor->template running<behaviours::Netting>() != nullptr; });
}

void BugVisitor::appear()
{
    m_species = m_home.catalog().draw(Chapter::Bugs, m_home.scenery(), m_stage.random());
    m_hasEscaped = false;
    settle();
}

bool BugVisitor::escape()
{
    if (std::exchange(m_hasEscaped, true))
        return false;
    settle();
    return true;
}

void BugVisitor::leave()
{
    m_species = nullptr;
    m_until = m_stage.elapsed() + m_stage.random().bounded(shortestAbsenceMs, longestAbsenceMs);
    emit changed();
}

void BugVisitor::comeOrGo()
{
    if (!m_stage.lawn().isShown()) {
        m_until = 0;
    } else if (m_stage.elapsed() >= m_until && !isChased()) {
        // A yard that has just been shown begins with an absence.
        const bool isDue = m_until != 0 && m_species == nullptr && !m_stage.lawn().isRaining();
        isDue ? appear() : leave();
    }
}

void BugVisitor::settle()
{
    const QRectF& view = m_stage.lawn().view();
    const QPointF wish(view.left() + m_stage.random().bounded(view.width()),
                       view.bottom() - m_stage.random().bounded(view.height() / 2));
    Footprint bug{wish, bugsRoom, {}};
    for (const auto& actor : m_stage.actors()) {
        if (actor->place() == Place::Yard)
            bug.others.append(actor->restingBox().translated(actor->destination()));
    }
    m_spot = m_stage.lawn().bestSpotNear(bug, wish);
    m_until = m_stage.elapsed() + bugVisitMs;
    emit changed();
}

} // namespace petyard
