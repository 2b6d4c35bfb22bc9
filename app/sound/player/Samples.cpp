#include "sound/player/Samples.h"

#include <SDL_audio.h>
#include <sndfile.hh>

#include <algorithm>
#include <cmath>
#include <memory>

namespace petyard::player {
namespace {

constexpr sf_count_t longestSeconds = 20;
constexpr double lowestRate = 1000;
constexpr double highestRate = 400'000;
constexpr float highestPeak = 0.35F;

Samples readOneChannel(SndfileHandle& file)
{
    const auto channels = static_cast<size_t>(file.channels());
    const auto most = static_cast<size_t>(longestSeconds * file.samplerate());
    Samples all;
    Samples block(channels * 1024);
    while (all.size() < most) {
        const sf_count_t frames = file.readf(block.data(), 1024);
        if (frames <= 0)
            break;
        const size_t start = all.size();
        all.resize(start + static_cast<size_t>(frames));
        for (size_t at = 0; at < static_cast<size_t>(frames) * channels; ++at) {
            if (std::isfinite(block[at]))
                all[start + at / channels] += std::clamp(block[at], -1.0F, 1.0F) / static_cast<float>(channels);
        }
    }
    return all;
}

Samples resampled(const Samples& samples, int rate)
{
    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> stream(
        SDL_NewAudioStream(AUDIO_F32SYS, 1, rate, AUDIO_F32SYS, 1, mixRate), SDL_FreeAudioStream);
    if (!stream ||
        SDL_AudioStreamPut(stream.get(), samples.data(), static_cast<int>(samples.size() * sizeof(float))) != 0 ||
        SDL_AudioStreamFlush(stream.get()) != 0)
        return {};
    Samples result(static_cast<size_t>(SDL_AudioStreamAvailable(stream.get())) / sizeof(float));
    SDL_AudioStreamGet(stream.get(), result.data(), static_cast<int>(result.size() * sizeof(float)));
    return result;
}

} // namespace

Samples readSamples(const std::string& path, double pitch)
{
    SndfileHandle file(path);
    const double rate = file.samplerate() * pitch;
    if (file.error() != 0 || rate < lowestRate || rate > highestRate)
        return {};
    Samples samples = readOneChannel(file);
    float peak = highestPeak;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    for (float& sample : samples)
        sample *= highestPeak / peak;
    return samples.empty() || std::lround(rate) == mixRate ? samples
                                                           : resampled(samples, static_cast<int>(std::lround(rate)));
}

} // namespace petyard::player
