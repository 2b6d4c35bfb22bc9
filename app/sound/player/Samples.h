#pragma once

#include <string>
#include <vector>

namespace petyard::player {

constexpr int mixRate = 48'000;

/// One channel at `mixRate`.
using Samples = std::vector<float>;

/// A WAV or Ogg file, played `pitch` times as fast, and turned down if it is louder than our own sounds.
/// It is empty if the file cannot be read.
Samples readSamples(const std::string& path, double pitch);

} // namespace petyard::player
