#include "sound/Ambience.h"

namespace petyard {
namespace {

constexpr int shortestLullMs = 6000;
constexpr int longestLullMs = 22'000;

Ambience::Scene sceneOf(const Scenery& scenery)
{
    // By day, in the evening and at night.
    static const QMap<Season, QList<Ambience::Scene>> scenes{
        {Season::Spring,
         {{"breeze", {"warbler", "tit", "sparrow", "finch"}},
          {"breeze", {"blackbird", "warbler", "frog"}},
          {"pond", {"frog", "drip", "owl"}}}},
        {Season::Summer,
         {{"cicadas", {"sparrow", "finch", "dove", "chime"}},
          {"crickets", {"blackbird", "dove", "chime"}},
          {"crickets", {"frog", "drip", "owl"}}}},
        {Season::Autumn,
         {{"leaves", {"tit", "dove", "sparrow"}},
          {"leaves", {"cricket", "blackbird"}},
          {"leaves", {"cricket", "owl"}}}},
        {Season::Winter, {{"wind", {"tit", "chime"}}, {"wind", {"chime", "dove"}}, {"wind", {"owl", "chime"}}}},
    };
    if (scenery.weather == Weather::Rain)
        return {"rain", scenery.season == Season::Winter ? QStringList{"drip"} : QStringList{"drip", "frog"}};
    if (scenery.weather == Weather::Snow)
        return {"wind", {"chime"}};
    return scenes[scenery.season][static_cast<int>(scenery.time)];
}

} // namespace

Ambience::Ambience(const Home& home, Stage& stage, Loudspeaker& speaker)
    : m_home(home), m_stage(stage), m_speaker(speaker)
{
    connect(&stage, &Stage::yardViewChanged, this, &Ambience::follow);
    connect(&stage, &Stage::farmAirChanged, this, &Ambience::follow);
    connect(&home, &Home::sceneryChanged, this, &Ambience::follow);
    connect(&stage, &Stage::stepped, this, &Ambience::callIfDue);
    follow();
}

void Ambience::follow()
{
    const std::optional<FarmAir> farm = m_stage.farmAir();
    const Scene before = std::exchange(m_scene, farm                       ? sceneOf(farm->scenery)
                                                : m_stage.lawn().isShown() ? sceneOf(m_home.scenery())
                                                                           : Scene());
    for (QString& call : m_scene.calls)
        call.prepend("yard/");
    for (const QString& animal : farm ? farm->animals : QStringList())
        m_scene.calls.append("farm/" + animal);
    if (m_scene.loop == before.loop)
        return;
    const bool isSilent = m_scene.loop.isEmpty();
    m_speaker.loop({isSilent ? QString() : m_home.folders().sounds() + "/yard/" + m_scene.loop + ".ogg"});
    m_nextCall = isSilent ? never : m_stage.elapsed() + shortestLullMs / 2;
    m_stage.wakeAt(m_nextCall);
}

void Ambience::callIfDue()
{
    if (m_stage.elapsed() >= m_nextCall) {
        QStringList choices = m_scene.calls;
        if (choices.size() > 2)
            choices.removeOne(m_lastCall);
        m_lastCall = choices[m_random.bounded(choices.size())];
        m_nextCall = m_stage.elapsed() + m_random.bounded(shortestLullMs, longestLullMs);
        m_speaker.play({.file = m_home.folders().sounds() + '/' + m_lastCall + ".ogg",
                        .gain = 0.4 + m_random.bounded(0.6),
                        .pan = m_random.bounded(1.4) - 0.7,
                        .pitch = 0.94 + m_random.bounded(0.12)});
    }
    m_stage.wakeAt(m_nextCall);
}

} // namespace petyard
