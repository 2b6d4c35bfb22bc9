#pragma once

#include "home/Home.h"
#include "stage/Stage.h"

namespace petyard {

/// All that the app sounds, by the `sound` setting. At 0 it listens to nothing else, and holds nothing.
class Soundtrack : public QObject {
    Q_OBJECT

public:
    Soundtrack(const Home& home, Stage& stage);
    ~Soundtrack() override;

    /// For a user who is looking elsewhere.
    void chime(bool isPressing);

signals:
    /// Whether the last try to play found no device, or no player.
    void muted(bool isMute);

private:
    struct Parts;

    void setVolume(int volume);

    const Home& m_home;
    Stage& m_stage;
    int m_volume = 0;
    std::unique_ptr<Parts> m_parts;
};

} // namespace petyard
