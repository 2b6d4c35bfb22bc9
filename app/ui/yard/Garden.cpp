#include "ui/yard/Garden.h"

#include "ui/yard/Outdoors.h"

namespace petyard {

Garden::Garden(const Context& context, Stage& stage, Pastimes& pastimes)
    : YardList(context), m_stage(stage), m_pastimes(pastimes)
{
    for (const auto signal : {&Home::keepsakesChanged, &Home::sceneryChanged})
        connect(&m_home, signal, this, &Garden::refresh);
    connect(&stage, &Stage::minutePassed, this, &Garden::refresh);
    // Queued, since the view is set in the middle of a window's layout.
    connect(&stage, &Stage::yardViewChanged, this, &Garden::refresh, Qt::QueuedConnection);
}

void Garden::refresh()
{
    if (!m_stage.lawn().isShown())
        return;
    const Scenery scenery = m_home.scenery();
    const Millis now = m_home.epochNow();
    QList<QVariantMap> rows;
    for (int plot = 0; plot < Keepsakes::plots; ++plot) {
        const Plant plant = m_home.keepsakes().plants.value(plot);
        QVariantMap& row = rows.emplace_back(QVariantMap{{"plot", plot},
                                                         {"spot", m_stage.lawn().landmarks().plots.value(plot)},
                                                         {"picture", ""},
                                                         {"name", tr("Empty plot")},
                                                         {"status", ""},
                                                         {"wet", plant.isWet(now)},
                                                         {"blooming", false}});
        if (const Species* flower = m_home.catalog().find(Chapter::Flowers, plant.kind)) {
            const Growth growth = plant.growth(*flower, now, scenery.time);
            row.insert({{"picture", "plant-" + (growth >= Growth::Bud ? flower->id + '-' : QString()) + nameOf(growth)},
                        {"name", flower->name},
                        {"status", statusOf(plant, *flower, growth)},
                        {"blooming", growth == Growth::Bloom}});
        }
    }
    m_plots.setRows(rows);

    rows.clear();
    for (const Species& flower : m_home.catalog().chapter(Chapter::Flowers)) {
        if (flower.seasons.contains(scenery.season))
            rows.append({{"kind", flower.id},
                         {"picture", flower.picture()},
                         {"name", flower.name},
                         {"status", tr("%1 hours, if watered").arg(flower.hours)}});
    }
    m_seeds.setRows(rows);
}

QString Garden::statusOf(const Plant& plant, const Species& flower, Growth growth) const
{
    const Millis now = m_home.epochNow();
    const Millis minutes = (plant.timeLeft(flower, now) + 59'999) / 60'000;
    if (growth == Growth::Bloom)
        return tr("In bloom");
    if (minutes == 0)
        return tr("Opens: %1").arg(labelOf(flower.times.value(0)).toLower());
    const QString left = minutes < 90 ? tr("%1 min").arg(minutes) : tr("%1 h").arg((minutes + 30) / 60);
    return (plant.isWet(now) ? tr("%1 to go") : tr("Dry · %1 to go")).arg(left);
}

} // namespace petyard
