#include "petfile/PixelArt.h"

#include "petfile/SheetFile.h"

#include <cstring>
#include <numeric>

namespace petyard {
namespace {

constexpr qsizetype largestPalette = 64;
/// A plain box is made of blocks of any size.
constexpr int fewestBlocks = 6;
/// Smaller steps of colour are a lossy encoder's noise.
constexpr int faintestEdge = 24;
constexpr uint8_t faintestPixel = 16;

bool isEdgeBetween(const uint8_t* a, const uint8_t* b)
{
    if (a[3] < faintestPixel && b[3] < faintestPixel)
        return false;
    return !std::equal(a, a + Bitmap::channels, b,
                       [](int one, int other) { return std::abs(one - other) < faintestEdge; });
}

} // namespace

void PixelSurvey::add(const Bitmap& bitmap, QRect area)
{
    const auto isSettled = [this] { return m_pitch == 1 && !hasFewFlatColours(); };
    if (isSettled())
        return;
    const QRect art = alphaBounds(bitmap, area, faintestPixel);
    m_tallest = std::max({m_tallest, art.height(), art.width()});
    m_pitch = std::gcd(m_pitch, std::gcd(art.width(), art.height()));
    for (int y = art.top(); y <= art.bottom() && !isSettled(); ++y) {
        for (int x = art.left(); x <= art.right(); ++x) {
            const uint8_t* const pixel = bitmap.pixel(x, y);
            if (m_pitch > 1 && x > art.left() && isEdgeBetween(pixel, bitmap.pixel(x - 1, y)))
                m_pitch = std::gcd(m_pitch, x - art.left());
            if (m_pitch > 1 && y > art.top() && isEdgeBetween(pixel, bitmap.pixel(x, y - 1)))
                m_pitch = std::gcd(m_pitch, y - art.top());
            uint32_t colour = 0;
            std::memcpy(&colour, pixel, sizeof colour);
            if (pixel[3] == 0 || m_colours.size() > largestPalette || m_colours.contains(colour))
                continue;
            m_colours.append(colour);
            m_softShades += pixel[3] < 255 ? 1 : 0;
        }
    }
}

int PixelSurvey::pitch() const
{
    return m_pitch > 1 && m_tallest >= fewestBlocks * m_pitch ? m_pitch : 1;
}

bool PixelSurvey::isPixelArt(double pointsPerPixel) const
{
    return pitch() * pointsPerPixel >= smallestArtPixel && (pitch() > 1 || hasFewFlatColours());
}

bool PixelSurvey::hasFewFlatColours() const
{
    // A shadow is a shade or two, and a smooth edge has many.
    return m_softShades <= 3 && m_colours.size() <= largestPalette;
}

} // namespace petyard
