#pragma once

#include "convert/Draft.h"

namespace petyard::convert {

/// Gives a picture that has no transparency the white, rounded edge of a sticker.
void cutOutStickers(Draft& draft);

/// Puts the origin of each clip that its format has not anchored where it touches its surface.
void anchorClips(Draft& draft);

/// Brings pixel art to one pixel a block, and large art to twice what a friend shows. Gives whether it is pixel art.
bool fitPixels(Draft& draft);

/// All of it by that factor.
void shrink(Draft& draft, double factor, bool isPixelArt);

/// The points that a pixel takes, for the idle figure to be as large as other pets.
double scaleOf(const Draft& draft);

} // namespace petyard::convert
