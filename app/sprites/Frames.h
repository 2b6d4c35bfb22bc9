#pragma once

#include "sprites/PackedLook.h"
#include "sprites/Warp.h"

#include <QCache>

#include <functional>

namespace petyard {

/// A frame at one size, trimmed to its art.
struct Picture {
    QImage image;
    QPoint offset; ///< From the frame's corner.
};

/// A decoded look, shared by every friend who wears it. Its pictures are kept trimmed and packed, and only those on
/// show are unpacked and scaled, so no size or window ever needs a second decode.
class Frames {
public:
    /// Packs the look again, after its file has been damaged.
    using Repack = std::function<Result<PackedLook>()>;

    explicit Frames(PackedLook packed, Repack repack = {}, std::optional<bool> isPixelArt = {});

    const Look& look() const { return m_look; }

    /// The size nearest to `size` at which each of the art's pixels is a whole number of the screen's. Any look but
    /// pixel art takes every size.
    int fittedSize(int size) const;
    /// At `size` pixels to `pointsPerSize` points. For the UI thread only.
    Picture picture(const Frame& frame, int size, bool isMirrored = false) const;
    /// The same, made afresh and not kept: for a caller that keeps it in another form.
    Picture render(const Frame& frame, int size, bool isMirrored = false) const;
    /// Made afresh too. It may reach beyond the frame.
    Picture warped(const Frame& frame, int size, bool isMirrored, const Warp& warp) const;

    /// In memory or on disk.
    qsizetype packedBytes() const { return m_packed.bytes(); }
    void dropPictures() const { m_pictures.clear(); }

private:
    QImage unpack(int picture) const;
    /// The screen's pixels for each of the art's, or 0 where whole steps are not kept.
    int wholeStep(int size) const;

    mutable PackedLook m_packed;
    mutable Repack m_repack;
    Look m_look;
    bool m_isPixelArt;
    mutable QCache<std::pair<int, int>, Picture> m_pictures;
};

using SharedFrames = std::shared_ptr<const Frames>;

} // namespace petyard
