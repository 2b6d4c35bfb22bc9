#include "sound/player/Mixer.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace petyard::player {
namespace {

constexpr int mostEffects = 6;
// Changes of level, per sample.
constexpr float quickFade = 1 / (0.03F * mixRate);
constexpr float slowFade = 1 / (1.2F * mixRate);

} // namespace

void Mixer::setVolume(float volume)
{
    const std::scoped_lock lock(m_mutex);
    m_volume = std::clamp(volume, 0.0F, 1.0F);
    if (m_tracks.empty())
        m_heardVolume = m_volume;
}

void Mixer::start(Part part, Samples samples, float gain, float pan)
{
    const std::scoped_lock lock(m_mutex);
    // Here and not in `fill`, whose thread should not wait for the allocator.
    std::erase_if(m_tracks, std::mem_fn(&Track::isOver));
    int room = part == Part::Effect ? mostEffects - 1 : 0;
    for (size_t index = m_tracks.size(); index-- > 0;) {
        if (m_tracks[index].part == part && room-- <= 0)
            m_tracks[index].isLeaving = true;
    }
    const float angle = (std::clamp(pan, -1.0F, 1.0F) + 1) * std::numbers::pi_v<float> / 4;
    const float level = std::clamp(gain, 0.0F, 1.0F) * std::numbers::sqrt2_v<float>;
    m_tracks.push_back({.part = part,
                        .samples = std::move(samples),
                        .left = level * std::cos(angle),
                        .right = level * std::sin(angle),
                        .fade = part == Part::Loop ? 0.0F : 1.0F});
}

bool Mixer::isSilent()
{
    const std::scoped_lock lock(m_mutex);
    return std::ranges::all_of(m_tracks, &Track::isOver);
}

void Mixer::fill(std::span<float> output)
{
    const std::scoped_lock lock(m_mutex);
    std::ranges::fill(output, 0.0F);
    for (Track& track : m_tracks) {
        const bool loops = track.part == Part::Loop;
        const float step = (loops ? slowFade : quickFade) * (track.isLeaving ? -1.0F : 1.0F);
        for (size_t at = 0; at + 1 < output.size() && !track.isOver(); at += 2) {
            track.fade = std::clamp(track.fade + step, 0.0F, 1.0F);
            // A loop is its own other side, half a turn on, which makes it wide.
            const size_t other = (track.position + (loops ? track.samples.size() / 2 : 0)) % track.samples.size();
            output[at] += track.samples[track.position] * track.left * track.fade;
            output[at + 1] += track.samples[other] * track.right * track.fade;
            if (++track.position == track.samples.size() && loops)
                track.position = 0;
        }
    }
    for (float& sample : output) {
        m_heardVolume += std::clamp(m_volume - m_heardVolume, -quickFade, quickFade);
        // It bends a sum that is too loud, and leaves a soft one as it is.
        sample = m_heardVolume * sample / std::sqrt(1 + sample * sample);
    }
}

} // namespace petyard::player
