#include "sprites/Frames.h"

#include "sprites/Images.h"

namespace petyard {
namespace {

/// Idle, both walks and the gazes at one size.
constexpr int picturesKept = 40;
constexpr int fastestPacking = 1;

} // namespace

Frames::Frames(const DecodedSheet& decoded)
    : m_figure(decoded.figure), m_cellSize(decoded.grid.cell), m_pictures(picturesKept)
{
    for (int index = 0; index < sheet::cells; ++index) {
        const Cell cell{index / sheet::columns, index % sheet::columns};
        if (!m_figure.isDrawn(cell))
            continue;
        const QRect area = decoded.cellRect(cell);
        const QRect art = alphaBounds(decoded.bitmap, area, 1);
        const QImage image = toImage(decoded.bitmap, art);
        QByteArray pixels = qCompress(image.constBits(), image.sizeInBytes(), fastestPacking);
        pixels.squeeze();
        m_cells.at(index) = {art.translated(-area.topLeft()), pixels};
    }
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
    const Packed& packed = m_cells.at(sheet::indexOf(cell));
    if (packed.art.isEmpty() || cellWidth <= 0)
        return {};

    const QByteArray pixels = qUncompress(packed.pixels);
    const QImage art(reinterpret_cast<const uchar*>(pixels.constData()), packed.art.width(), packed.art.height(),
                     QImage::Format_ARGB32_Premultiplied);
    // The whole cell is scaled, since trimmed frames would each round their own way and tremble.
    const double scale = static_cast<double>(cellWidth) / m_cellSize.width();
    const QImage whole = smoothScaled(art.copy(QRect(-packed.art.topLeft(), m_cellSize)), m_cellSize * scale);
    const QRectF scaledArt(QPointF(packed.art.topLeft()) * scale, QSizeF(packed.art.size()) * scale);
    const QRect trimmed = scaledArt.toAlignedRect().adjusted(-1, -1, 1, 1) & whole.rect();
    return {whole.copy(trimmed), trimmed.topLeft()};
}

qsizetype Frames::packedBytes() const
{
    qsizetype bytes = 0;
    for (const Packed& packed : m_cells)
        bytes += packed.pixels.size();
    return bytes;
}

} // namespace petyard
