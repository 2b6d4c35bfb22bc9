#pragma once

#include "support/Program.h"
#include "support/Scratch.h"

#include <span>

namespace petyard::testing {

/// A PulseAudio of the test's own, where `Scratch` has programs look for one. Its only sink is recorded.
class SoundServer {
public:
    explicit SoundServer(const Scratch& scratch)
        : m_server("pulseaudio",
                   {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm",
                    "--load=module-null-sink rate=48000 format=float32le norewinds=1",
                    "--load=module-native-protocol-unix auth-anonymous=1 socket=" + scratch.path("pulse-socket")})
    {
        if (!QTest::qWaitFor([] { return runProgram("pactl", {"info"}).code == 0; }, 30'000))
            qFatal("PulseAudio did not start: %s", m_server.readAllStandardError().constData());
        m_recorder.emplace("parec", QStringList{"--device=null.monitor", "--format=float32ne", "--rate=48000",
                                                "--channels=2", "--latency-msec=30"});
        m_recorder->waitForReadyRead();
    }

    /// How many programs hold the sink open.
    qsizetype streams() const { return runProgram("pactl", {"list", "short", "sink-inputs"}).out.count('\n'); }

    /// Of all that was played since the last `forget`.
    float peak()
    {
        m_heard += m_recorder->readAllStandardOutput();
        float highest = 0;
        for (const float sample : std::span(reinterpret_cast<const float*>(m_heard.constData()),
                                            static_cast<size_t>(m_heard.size()) / sizeof(float)))
            highest = std::max(highest, std::abs(sample));
        return highest;
    }

    void forget()
    {
        peak();
        m_heard = m_heard.last(m_heard.size() % static_cast<qsizetype>(sizeof(float)));
    }

private:
    Background m_server;
    std::optional<Background> m_recorder;
    QByteArray m_heard;
};

} // namespace petyard::testing
