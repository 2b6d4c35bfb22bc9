#pragma once

#include <QString>

namespace petyard {

/// A sound to play once.
struct Cue {
    QString file;
    double gain = 1;
    double pan = 0; ///< From -1 on the left to 1 on the right.
    double pitch = 1;
};

/// Where sounds go.
class Loudspeaker {
public:
    virtual ~Loudspeaker() = default;

    virtual void play(const Cue& cue) = 0;
    /// Plays a sound that may be long, in place of the last such. One with no file only ends that.
    virtual void playSolo(const Cue& cue) = 0;
    /// Fades over to another endless sound. One with no file fades to silence.
    virtual void loop(const Cue& cue) = 0;
};

} // namespace petyard
