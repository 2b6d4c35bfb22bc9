#pragma once

#include "petfile/Bitmap.h"

#include <QList>
#include <QRect>

namespace petyard {

/// Tells from a look's pictures whether it is pixel art, and how large its pixels are drawn.
class PixelSurvey {
public:
    void add(const Bitmap& bitmap, QRect area);

    /// The side of the square blocks that all of it is made of, or 1.
    int pitch() const;
    /// `pointsPerPixel` is how large one of the bitmap's pixels is shown.
    bool isPixelArt(double pointsPerPixel) const;

private:
    bool hasFewFlatColours() const;

    int m_pitch = 0;
    int m_tallest = 0;
    int m_softShades = 0;
    QList<uint32_t> m_colours; ///< Only until there are too many.
};

/// Smaller than this, in points, an art's pixel is about one on the screen, and there is nothing to keep square.
constexpr double smallestArtPixel = 1.3;

} // namespace petyard
