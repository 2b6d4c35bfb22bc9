#pragma once

#include "home/Home.h"
#include "sound/Decorum.h"
#include "sound/Loudspeaker.h"
#include "stage/Stage.h"

namespace petyard {

/// Gives a sound to what friends and toys are seen to do.
class Effects : public QObject {
public:
    Effects(const Home& home, Stage& stage, Loudspeaker& speaker);

    struct Sound {
        const char* effect = nullptr; ///< A file of `effects/`.
        const char* saying = nullptr; ///< A file of the friend's voice.
        Millis gap = 0;
        Decorum::Cause cause = Decorum::Cause::Friend;
        double gain = 1;
    };

private:
    void hear(const QString& friendId, const Event& event);
    void watch();
    /// `actor` is null for a toy.
    void play(const Sound& sound, const Actor* actor);
    void playClipSound(const Actor& actor, const QString& clip);
    /// What its pet's manifest gives for a clip.
    ClipSound clipSound(const Actor& actor, const QString& clip);
    double panOf(const Actor& actor) const;

    const Home& m_home;
    Stage& m_stage;
    Loudspeaker& m_speaker;
    Decorum m_decorum;
    /// Not the Stage's, so that friends choose the same with sound as without.
    QRandomGenerator m_random;
    QHash<QString, QHash<QString, ClipSound>> m_clipSounds; ///< By friend, then by clip.
    QHash<QString, QString> m_cues;                         ///< By friend: the clip whose sound is still to come.
    QString m_soloist;                                      ///< Whose clip sounded last, while they are in sight.
    Millis m_soloEndsBy = 0;
    QString m_carried;
};

} // namespace petyard
