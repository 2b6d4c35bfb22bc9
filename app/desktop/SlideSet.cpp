#include "desktop/SlideSet.h"

#include "sprites/Images.h"
#include "sprites/Ornaments.h"

#include <QPainter>
#include <QtMath>

namespace petyard {
namespace {

/// Seven clips at the usual size.
constexpr qsizetype slideBudget = 3 * mebibyte;
/// Idle and both walks.
constexpr qsizetype fewestSlidesKept = 24;

} // namespace

SlideSet::SlideSet(Overlay& overlay, Key key) : m_overlay(overlay), m_key(std::move(key))
{
    const auto side = qsizetype{m_key.size};
    m_strips.setMaxCost(std::max(fewestSlidesKept, slideBudget / (4 * side * side)));
}

std::shared_ptr<const SlideSet::Strip> SlideSet::strip(const Clip& clip, bool isMirrored)
{
    if (const auto* kept = m_strips.object({clip.name, isMirrored}))
        return *kept;

    QHash<int, Picture> pictures;
    QRect art;
    for (const Frame& frame : clip.frames) {
        if (!pictures.contains(frame.picture) && !frame.art.isEmpty()) {
            const Picture& picture = pictures[frame.picture] = m_key.frames->render(frame, m_key.size, isMirrored);
            art |= QRect(picture.offset, picture.image.size());
        }
    }
    // No larger than the art, since a compositor pays for clear pixels too; and in whole units, which it needs.
    const QRect units =
        QRectF(QPointF(art.topLeft()) / m_key.scale, QSizeF(art.size().expandedTo({1, 1})) / m_key.scale)
            .toAlignedRect();
    const QPoint corner = units.topLeft() * m_key.scale;
    QImage covered = blankImage(units.size() * m_key.scale, 1);
    QHash<int, SharedSlide> uploaded;
    for (const auto& [number, picture] : pictures.asKeyValueRange()) {
        QPainter(&covered).drawImage(picture.offset - corner, picture.image);
        QImage whole = picture.image.copy(covered.rect().translated(corner - picture.offset));
        whole.setDevicePixelRatio(m_key.scale);
        uploaded[number] = upload(whole.isNull() ? blankImage(units.size(), m_key.scale) : whole);
    }
    auto made = std::make_shared<Strip>();
    for (const Frame& frame : clip.frames)
        made->slides.append(uploaded.value(frame.picture));
    made->offset = units.topLeft();
    made->input = clickableRegion(covered);
    m_strips.insert({clip.name, isMirrored}, new std::shared_ptr<const Strip>(made), uploaded.size());
    return made;
}

SlideSet::Warped SlideSet::warped(const Frame& frame, bool isMirrored, const Warp& warp)
{
    if (const std::tuple key(frame.picture, isMirrored, warp); std::exchange(m_lastWarped.first, key) != key) {
        Picture picture = m_key.frames->warped(frame, m_key.size, isMirrored, warp);
        // Whole units, which a compositor needs.
        const QSizeF exact = QSizeF(picture.image.size()) / m_key.scale;
        picture.image = picture.image.copy({{}, QSize(qCeil(exact.width()), qCeil(exact.height())) * m_key.scale});
        const QRegion input = clickableRegion(picture.image);
        picture.image.setDevicePixelRatio(m_key.scale);
        m_lastWarped.second = {picture.image.isNull() ? nullptr : upload(picture.image),
                               QPointF(picture.offset) / m_key.scale, input};
    }
    return m_lastWarped.second;
}

SharedSlide SlideSet::upload(QImage image) const
{
    if (m_key.isFaded) {
        constexpr int keptOfFour = 1;
        QPainter painter(&image);
        painter.scale(1 / m_key.scale, 1 / m_key.scale);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        if (m_overlay.blends())
            painter.fillRect(image.rect(), QColor(0, 0, 0, 255 * keptOfFour / 4));
        // Where nothing blends, whole lines are left out.
        for (int y = 0; !m_overlay.blends() && y < image.height(); y += 4)
            painter.fillRect(0, y + keptOfFour, image.width(), 4 - keptOfFour, QColor(0, 0, 0, 0));
    }
    return m_overlay.upload(image);
}

std::shared_ptr<SlideSet> SlideSets::of(const SlideSet::Key& key)
{
    std::erase_if(m_sets, std::mem_fn(&std::weak_ptr<SlideSet>::expired));
    for (const std::weak_ptr<SlideSet>& known : m_sets) {
        if (std::shared_ptr<SlideSet> set = known.lock(); set->key() == key)
            return set;
    }
    auto set = std::make_shared<SlideSet>(m_overlay, key);
    m_sets.push_back(set);
    return set;
}

} // namespace petyard
