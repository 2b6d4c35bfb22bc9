#pragma once

#include "core/Folders.h"
#include "core/Wardrobe.h"
#include "petfile/Finding.h"

namespace petyard {

/// The clips that an attire draws, if it has been decoded since its files last changed. That also says that it is
/// sound.
std::optional<QStringList> rememberedClips(const Folders& folders, const Attire& attire);

/// Decodes it, and remembers the answer in the cache folder. A failure is not remembered. Safe on any thread.
Checked<QStringList> decodeClips(const Folders& folders, const Attire& attire);

} // namespace petyard
