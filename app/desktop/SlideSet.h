#pragma once

#include "overlay/Overlay.h"
#include "sprites/Frames.h"

#include <QCache>

namespace petyard {

/// A look at one size, as slides. A clip is uploaded when it is first shown, and the least used are let go again.
class SlideSet {
public:
    struct Strip {
        QList<SharedSlide> slides; ///< One for each frame of the clip.
        QPointF offset;            ///< From a frame's corner.
        /// All that its frames cover. Changing it for each frame would cost a compositor six times more.
        QRegion input;
    };

    /// One frame, tilted or squashed.
    struct Warped {
        SharedSlide slide;
        QPointF offset; ///< From the frame's corner.
        QRegion input;
    };

    /// What makes one set differ from another.
    struct Key {
        SharedFrames frames;
        int size = 0; ///< In the screen's pixels.
        double scale = 1;
        bool isFaded = false;

        bool operator==(const Key&) const = default;
    };

    SlideSet(Overlay& overlay, Key key);

    const Key& key() const { return m_key; }
    std::shared_ptr<const Strip> strip(const Clip& clip, bool isMirrored);
    Warped warped(const Frame& frame, bool isMirrored, const Warp& warp);

private:
    SharedSlide upload(QImage image) const;

    Overlay& m_overlay;
    Key m_key;
    QCache<std::pair<QString, bool>, std::shared_ptr<const Strip>> m_strips;
    /// Kept for a sleeper's next breath.
    std::pair<std::tuple<int, bool, Warp>, Warped> m_lastWarped;
};

/// Shares sets between friends of one look and size, for as long as any of them holds one.
class SlideSets {
public:
    explicit SlideSets(Overlay& overlay) : m_overlay(overlay) {}

    std::shared_ptr<SlideSet> of(const SlideSet::Key& key);
    /// Later sets are made afresh.
    void forget() { m_sets.clear(); }

private:
    Overlay& m_overlay;
    std::vector<std::weak_ptr<SlideSet>> m_sets;
};

} // namespace petyard
