#pragma once

#include "home/Home.h"
#include "sound/Loudspeaker.h"
#include "stage/Stage.h"

namespace petyard {

/// What the yard or the farm sounds like while a window shows it: a short loop, and over it a call now and then, at
/// random, so that no pattern is heard.
class Ambience : public QObject {
public:
    Ambience(const Home& home, Stage& stage, Loudspeaker& speaker);

    struct Scene {
        QString loop;
        QStringList calls;
    };

private:
    void follow();
    void callIfDue();

    const Home& m_home;
    Stage& m_stage;
    Loudspeaker& m_speaker;
    QRandomGenerator m_random{QRandomGenerator::global()->generate()};
    Scene m_scene;
    QString m_lastCall;
    Millis m_nextCall = never;
};

} // namespace petyard
