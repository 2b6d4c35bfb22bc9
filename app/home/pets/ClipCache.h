#pragma once

#include "core/Folders.h"
#include "core/Wardrobe.h"
#include "petfile/Finding.h"

namespace petyard {

struct Drawn {
    QStringList clips;
    bool looksLikePixelArt = false;
};

/// What an attire draws, if it has been decoded since its files last changed. That also says that it is
/// sound.
std::optional<Drawn> rememberedClips(const Folders& folders, const Attire& attire);

/// Decodes it, and remembers the answer in the cache folder. A failure is not remembered. Safe on any thread.
Checked<Drawn> decodeClips(const Folders& folders, const Attire& attire);

} // namespace petyard
