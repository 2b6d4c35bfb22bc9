#include "desktop/SlideSet.h"

#include "sprites/Images.h"
#include "sprites/Ornaments.h"

#include <QPainter>

namespace petyard {
namespace {

/// Seven rows at the usual size.
constexpr qsizetype reelBudget = 4 * mebibyte;
/// Idle and both walks.
constexpr qsizetype fewestRowsKept = 3;

} // namespace

SlideSet::SlideSet(Overlay& overlay, Cut cut) : m_overlay(overlay), m_cut(std::move(cut))
{
    const QSize pixels = cellSize() * m_cut.scale;
    m_rows.setMaxCost(
        std::max(fewestRowsKept, reelBudget / (qsizetype{4} * pixels.width() * pixels.height() * sheet::columns)));
}

std::shared_ptr<const SlideSet::Row> SlideSet::row(int index)
{
    if (const auto* kept = m_rows.object(index))
        return *kept;
    auto made = std::make_shared<Row>();
    QImage covered = blankImage(cellSize() * m_cut.scale, 1);
    for (int column = 0; column < sheet::columns; ++column) {
        if (!m_cut.frames->figure().isDrawn({index, column}))
            continue;
        const Picture picture = m_cut.frames->render({index, column}, covered.width());
        QPainter(&covered).drawImage(picture.offset, picture.image);
        QImage whole = picture.image.copy(covered.rect().translated(-picture.offset));
        whole.setDevicePixelRatio(m_cut.scale);
        made->slides.at(column) = m_overlay.upload(whole.isNull() ? blankImage(cellSize(), m_cut.scale) : whole);
    }
    made->input = clickableRegion(covered);
    m_rows.insert(index, new std::shared_ptr<const Row>(made));
    return made;
}

QSize SlideSet::cellSize() const
{
    return {m_cut.size, qCeil(m_cut.size * double{sheet::cellHeight} / sheet::cellWidth)};
}

std::shared_ptr<SlideSet> SlideSets::of(const SlideSet::Cut& cut)
{
    std::erase_if(m_reels, std::mem_fn(&std::weak_ptr<SlideSet>::expired));
    for (const std::weak_ptr<SlideSet>& known : m_reels) {
        if (std::shared_ptr<SlideSet> reel = known.lock(); reel->cut() == cut)
            return reel;
    }
    auto reel = std::make_shared<SlideSet>(m_overlay, cut);
    m_reels.push_back(reel);
    return reel;
}

} // namespace petyard
