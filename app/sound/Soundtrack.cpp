#include "sound/Soundtrack.h"

#include "sound/Ambience.h"
#include "sound/Effects.h"
#include "sound/PlayerProcess.h"

namespace petyard {

struct Soundtrack::Parts {
    explicit Parts(const QString& program) : player(program) {}

    PlayerProcess player;
    std::optional<Effects> effects;
    std::optional<Ambience> ambience;
};

Soundtrack::Soundtrack(const Home& home, Stage& stage) : m_home(home), m_stage(stage)
{
    setVolume(home.settings().audibleSound());
    connect(&home, &Home::settingsChanged, this, [this] {
        if (m_home.settings().audibleSound() == m_volume)
            return;
        setVolume(m_home.settings().audibleSound());
        // So that the user hears what they have chosen.
        if (m_parts)
            m_parts->player.playSolo({m_home.folders().sounds() + "/effects/volume.ogg"});
    });
}

Soundtrack::~Soundtrack() = default;

void Soundtrack::chime(bool isPressing)
{
    if (m_parts)
        m_parts->player.play(
            {m_home.folders().sounds() + (isPressing ? "/effects/call.ogg" : "/effects/finished.ogg")});
}

void Soundtrack::setVolume(int volume)
{
    m_volume = volume;
    if (volume == 0) {
        m_parts.reset();
        emit muted(false);
    } else if (m_parts) {
        m_parts->player.setVolume(volume);
    } else {
        m_parts = std::make_unique<Parts>(m_home.folders().soundPlayer());
        connect(&m_parts->player, &PlayerProcess::answered, this, [this](bool canPlay) { emit muted(!canPlay); });
        m_parts->player.setVolume(volume);
        m_parts->effects.emplace(m_home, m_stage, m_parts->player);
        m_parts->ambience.emplace(m_home, m_stage, m_parts->player);
    }
}

} // namespace petyard
