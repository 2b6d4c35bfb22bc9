#include "ui/yard/Outdoors.h"

#include "core/Text.h"

namespace petyard {
namespace {

constexpr Millis weatherStepMs = 2 * tickMs;
constexpr Millis slowStepMs = 10 * tickMs;

} // namespace

Outdoors::Outdoors(Home& home, Stage& stage) : m_home(home), m_stage(stage), m_scenery(home.scenery())
{
    connect(&stage, &Stage::stepped, this, &Outdoors::follow);
    connect(&home, &Home::sceneryChanged, this, [this] {
        m_scenery = m_home.scenery();
        emit changed();
        m_stage.wakeAt(m_stage.elapsed() + 1);
    });
}

QString Outdoors::festivalName() const
{
    return m_scenery.festival ? labelOf(*m_scenery.festival) : QString();
}

QString Outdoors::title() const
{
    return tr("%1 %2").arg(labelOf(m_scenery.season),
                           m_scenery.isDawn ? tr("morning") : labelOf(m_scenery.time).toLower());
}

QColor Outdoors::tint() const
{
    const Landmarks& landmarks = m_stage.lawn().landmarks();
    if (m_scenery.light() == TimeOfDay::Day)
        return Qt::white;
    return m_scenery.light() == TimeOfDay::Evening ? landmarks.eveningTint : landmarks.nightTint;
}

void Outdoors::follow()
{
    if (!m_stage.lawn().isShown())
        return;
    double sway = 0;
    for (const auto& actor : m_stage.actors())
        sway += actor->pose().sway;
    if (std::exchange(m_sway, sway) != sway)
        emit swayed();
    if (m_stage.manners().reducedMotion)
        return;

    const Millis now = m_stage.elapsed();
    const auto stepTo = [now](double& seconds, Millis step) {
        const double next = static_cast<double>(now - now % step) / 1000;
        return std::exchange(seconds, next) != next;
    };
    if (stepTo(m_time, weatherStepMs))
        emit moved();
    if (stepTo(m_slowTime, slowStepMs))
        emit movedSlowly();
    if (m_scenery.weather != Weather::Clear)
        m_stage.wakeAt(now - now % weatherStepMs + weatherStepMs);
}

} // namespace petyard
