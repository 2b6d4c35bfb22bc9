#include "sprites/Frames.h"

#include "sprites/Images.h"

namespace petyard {
namespace {

/// Idle, both walks and the gazes at one size.
constexpr int picturesKept = 40;

} // namespace

Frames::Frames(const DecodedSheet& decoded) : Frames(PackedSheet(decoded), {}) {}

Frames::Frames(PackedSheet packed, Repack repack)
    : m_packed(std::move(packed)), m_repack(std::move(repack)), m_figure(m_packed.figure()), m_pictures(picturesKept)
{
}

Picture Frames::picture(Cell cell, int cellWidth) const
{
    const std::pair key(sheet::indexOf(cell), cellWidth);
    if (const Picture* kept = m_pictures.object(key))
        return *kept;
    Picture picture = render(cell, cellWidth);
    m_pictures.insert(key, new Picture(picture));
    return picture;
}

Picture Frames::render(Cell cell, int cellWidth) const
{
    const QImage pixels = cellWidth > 0 ? unpack(cell) : QImage();
    if (pixels.isNull())
        return {};

    const QRect art = m_packed.art(cell);
    const QSize cellSize = m_packed.cellSize();
    // The whole cell is scaled, since trimmed frames would each round their own way and tremble.
    const double scale = static_cast<double>(cellWidth) / cellSize.width();
    const QImage whole = smoothScaled(pixels.copy(QRect(-art.topLeft(), cellSize)), cellSize * scale);
    const QRectF scaledArt(QPointF(art.topLeft()) * scale, QSizeF(art.size()) * scale);
    const QRect trimmed = scaledArt.toAlignedRect().adjusted(-1, -1, 1, 1) & whole.rect();
    return {whole.copy(trimmed), trimmed.topLeft()};
}

QImage Frames::unpack(Cell cell) const
{
    if (m_packed.art(cell).isEmpty())
        return {};
    if (QImage pixels = m_packed.unpack(cell); !pixels.isNull() || !m_repack)
        return pixels;
    // On this thread: one pause is better than a friend who blinks out.
    if (Result<PackedSheet> fresh = m_repack())
        m_packed = std::move(*fresh);
    else
        m_repack = nullptr;
    return m_packed.unpack(cell);
}

} // namespace petyard
