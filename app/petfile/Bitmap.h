#pragma once

#include <QSize>

#include <cstdint>
#include <vector>

namespace petyard {

/// Decoded pixels: RGBA, 8 bits each, not premultiplied, rows without padding.
struct Bitmap {
    static constexpr size_t channels = 4;

    Bitmap() = default;
    explicit Bitmap(QSize pixels) : size(pixels), bytes(stride() * static_cast<size_t>(pixels.height())) {}

    size_t stride() const { return static_cast<size_t>(size.width()) * channels; }
    const uint8_t* pixel(int x, int y) const
    {
        return &bytes[static_cast<size_t>(y) * stride() + static_cast<size_t>(x) * channels];
    }
    uint8_t alpha(int x, int y) const { return pixel(x, y)[3]; }

    QSize size;
    std::vector<uint8_t> bytes;
};

} // namespace petyard
