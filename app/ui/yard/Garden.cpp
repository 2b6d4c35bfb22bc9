#include "ui/yard/Garden.h"

#include "ui/yard/Outdoors.h"

namespace petyard {
namespace {

constexpr Millis pouringMs = 2600;

} // namespace

Garden::Garden(Home& home, Stage& stage) : YardPart(home, stage)
{
    for (const auto signal : {&Home::keepsakesChanged, &Home::sceneryChanged})
        connect(&home, signal, this, &Garden::refresh);
    const auto tend = [this] {
        if (m_stage.lawn().isShown())
            succeeded(yard::startGarden(m_home));
        refresh();
    };
    // The clock may be put right while the yard is open.
    connect(&stage, &Stage::minutePassed, this, tend);
    // Queued, since the view is set in the middle of a window's layout.
    connect(&stage, &Stage::yardViewChanged, this, tend, Qt::QueuedConnection);
}

void Garden::pick(int plot, const QString& friendId)
{
    const Result<yard::Find> picked = yard::pick(m_home, plot, friendId);
    celebrate(picked, friendId);
    if (picked)
        m_stage.say(friendId, tr("For me? Thank you!"));
}

void Garden::water(const QString& friendId)
{
    const Landmarks& landmarks = m_stage.lawn().landmarks();
    if (m_stage.actor(friendId) == nullptr)
        return pour({});
    if (m_home.keepsakes().plants.isEmpty())
        return m_stage.say(friendId, tr("The bed is empty. Shall we sow something?"));
    m_stage.send(friendId,
                 {Pastime::Watering, landmarks.bed, {}, pouringMs, landmarks.plots.value(Keepsakes::plots - 1)});
    m_gardener = friendId;
    follow();
}

void Garden::follow()
{
    const Actor* gardener = busyWith(m_gardener, Pastime::Watering);
    if (gardener == nullptr)
        m_gardener.clear();
    else if (gardener->doing() == Doing::Busy)
        pour(std::exchange(m_gardener, {}));
}

void Garden::pour(const QString& friendId)
{
    const Result<int> dry = yard::water(m_home, friendId);
    if (!dry)
        return emit failed(dry.error().message);
    m_stage.say(friendId, *dry > 0 ? tr("Drink up!") : tr("Still nice and damp."));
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
