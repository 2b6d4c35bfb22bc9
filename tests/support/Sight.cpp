#include "support/Sight.h"

namespace petyard::testing {

Sighting lookFor(const QImage& image, Tint tint, QRect area)
{
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    area = area.isNull() ? pixels.rect() : area & pixels.rect();
    std::array<Sighting, sheet::cells> seen;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        for (int x = area.left(), right = area.right(); x <= right; ++x) {
            if ((line[x] & 0xff) > 17)
                continue;
            if (const std::optional<Cell> cell = cellOf(line[x], tint)) {
                Sighting& sighting = seen.at(sheet::indexOf(*cell));
                sighting = {*cell, sighting.box | QRect(x, y, 1, 1), sighting.pixels + 1};
            }
        }
    }
    const Sighting largest = *std::ranges::max_element(seen, {}, &Sighting::pixels);
    return largest.pixels > 200 ? largest : Sighting();
}

} // namespace petyard::testing
