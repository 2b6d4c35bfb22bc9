// petyard-sound holds the audio device for as long as it runs. It prints a line once the device is open, and fails if
// there is none, or if that goes away. Its input is records of `VERB GAIN PAN PITCH FILE`, each ended by a zero byte.
// At the end of the input it plays out what it has.

#include "sound/player/Mixer.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <iostream>
#include <map>
#include <sstream>

namespace {

using namespace petyard::player;

constexpr Uint16 bufferFrames = 2048;
/// For what the sound server still holds.
constexpr Uint32 drainMs = 200;

SDL_AudioDeviceID openDevice(Mixer& mixer)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Petyard");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_STREAM_NAME, "Petyard");
    if (SDL_Init(SDL_INIT_AUDIO) != 0)
        return 0;
    SDL_AudioSpec wanted{};
    wanted.freq = mixRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = bufferFrames;
    wanted.userdata = &mixer;
    wanted.callback = [](void* source, Uint8* bytes, int size) {
        static_cast<Mixer*>(source)->fill({reinterpret_cast<float*>(bytes), static_cast<size_t>(size) / sizeof(float)});
    };
    return SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
}

void obey(const std::string& record, Mixer& mixer)
{
    static const std::map<std::string, Mixer::Part> parts{
        {"play", Mixer::Part::Effect}, {"solo", Mixer::Part::Solo}, {"loop", Mixer::Part::Loop}};
    std::istringstream words(record);
    std::string verb;
    float gain = 0;
    float pan = 0;
    double pitch = 1;
    if (!(words >> verb >> gain >> pan >> pitch))
        return;
    std::string file;
    std::getline(words.ignore(), file, '\0');
    if (verb == "volume")
        mixer.setVolume(gain);
    else if (const auto part = parts.find(verb); part != parts.end())
        mixer.start(part->second, readSamples(file, pitch), gain, pan);
}

bool playAll(SDL_AudioDeviceID device, Mixer& mixer)
{
    const auto isOpen = [device] { return SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING; };
    SDL_PauseAudioDevice(device, 0);
    std::cout << "open" << std::endl;
    for (std::string record; isOpen() && std::getline(std::cin, record, '\0');)
        obey(record, mixer);
    mixer.start(Mixer::Part::Loop, {}, 0, 0);
    while (isOpen() && !mixer.isSilent())
        SDL_Delay(100);
    SDL_Delay(drainMs);
    return isOpen();
}

} // namespace

int main() // NOLINT(bugprone-exception-escape)
{
    Mixer mixer;
    const SDL_AudioDeviceID device = openDevice(mixer);
    const bool hasPlayed = device != 0 && playAll(device, mixer);
    if (device == 0)
        std::cerr << SDL_GetError() << '\n';
    SDL_Quit();
    return hasPlayed ? 0 : 1;
}
