#pragma once

#include "overlay/Overlay.h"
#include "sprites/SheetCache.h"

#include <QCache>

namespace petyard {

/// A sheet at one size, as slides. Rows are uploaded when first shown, and the least used are let go again.
class SlideSet {
public:
    struct Row {
        std::array<SharedSlide, sheet::columns> slides;
        /// All that its frames cover. Changing it for each frame would cost a compositor six times more.
        QRegion input;
    };

    /// What makes one reel differ from another.
    struct Cut {
        SharedFrames frames;
        int size = 0;
        double scale = 1;

        bool operator==(const Cut&) const = default;
    };

    SlideSet(Overlay& overlay, Cut cut);

    const Cut& cut() const { return m_cut; }
    std::shared_ptr<const Row> row(int index);

private:
    QSize cellSize() const;

    Overlay& m_overlay;
    Cut m_cut;
    QCache<int, std::shared_ptr<const Row>> m_rows;
};

/// Shares reels between friends of one look and size, for as long as any of them holds one.
class SlideSets {
public:
    explicit SlideSets(Overlay& overlay) : m_overlay(overlay) {}

    std::shared_ptr<SlideSet> of(const SlideSet::Cut& cut);
    /// Later reels are made afresh.
    void forget() { m_reels.clear(); }

private:
    Overlay& m_overlay;
    std::vector<std::weak_ptr<SlideSet>> m_reels;
};

} // namespace petyard
