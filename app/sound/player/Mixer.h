#pragma once

#include "sound/player/Samples.h"

#include <mutex>
#include <span>

namespace petyard::player {

/// Adds up what is playing. Nothing starts, stops or changes its level with a click. Any thread may call it.
class Mixer {
public:
    /// Of solos and of loops, only the newest plays.
    enum class Part { Effect, Solo, Loop };

    void setVolume(float volume);
    /// With no samples, it only ends the solo or the loop. `pan` is from -1 to 1.
    void start(Part part, Samples samples, float gain, float pan);
    bool isSilent();
    /// Left and right in turn.
    void fill(std::span<float> output);

private:
    struct Track {
        Part part = Part::Effect;
        Samples samples;
        float left = 0;
        float right = 0;
        float fade = 1;
        bool isLeaving = false;
        size_t position = 0;

        bool isOver() const { return position >= samples.size() || (isLeaving && fade <= 0); }
    };

    std::mutex m_mutex;
    std::vector<Track> m_tracks; ///< Oldest first.
    float m_volume = 0;
    float m_heardVolume = 0;
};

} // namespace petyard::player
