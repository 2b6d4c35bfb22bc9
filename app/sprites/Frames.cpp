#include "sprites/Frames.h"

#include "petfile/PixelArt.h"
#include "sprites/Images.h"

#include <QPainter>

namespace petyard {
namespace {

/// Idle, both walks and the gazes at one size, or all of a farm animal.
constexpr int picturesKept = 44;

} // namespace

Frames::Frames(PackedLook packed, Repack repack, std::optional<bool> isPixelArt)
    : m_packed(std::move(packed)), m_repack(std::move(repack)), m_look(m_packed.look()),
      m_isPixelArt(isPixelArt.value_or(m_packed.pixels().isPixelArt)), m_pictures(picturesKept)
{
}

int Frames::fittedSize(int size) const
{
    const int step = wholeStep(size);
    return step == 0 ? size : qRound(step * pointsPerSize / m_packed.pixels().points);
}

int Frames::wholeStep(int size) const
{
    // Below this, one whole step would be far larger than was asked for.
    constexpr double smallestStep = 0.66;
    const double points = m_packed.pixels().points;
    const double exact = points * size / pointsPerSize;
    return m_isPixelArt && points >= smallestArtPixel && exact >= smallestStep ? qRound(exact) : 0;
}

Picture Frames::picture(const Frame& frame, int size, bool isMirrored) const
{
    const std::pair key(frame.picture, isMirrored ? -size : size);
    if (const Picture* kept = m_pictures.object(key))
        return *kept;
    Picture picture = render(frame, size, isMirrored);
    m_pictures.insert(key, new Picture(picture));
    return picture;
}

Picture Frames::render(const Frame& frame, int size, bool isMirrored) const
{
    const QSize wanted = (frame.size * size / pointsPerSize).toSize();
    const QImage pixels = wanted.isEmpty() ? QImage() : unpack(frame.picture);
    if (pixels.isNull())
        return {};
    const PackedLook::Entry entry = m_packed.entry(frame.picture);
    if (const int step = wholeStep(size); step > 0) {
        const int pitch = m_packed.pixels().pitch;
        const QSize blocks = (pixels.size() / pitch).expandedTo({1, 1});
        const QImage art = pixels.scaled(blocks).scaled(blocks * step);
        const QPoint corner = (QPointF(entry.art.topLeft()) * step / pitch).toPoint();
        if (!isMirrored)
            return {art, corner};
        return {art.transformed(QTransform::fromScale(-1, 1)), {wanted.width() - corner.x() - art.width(), corner.y()}};
    }

    // The whole frame is scaled, since trimmed ones would each round their own way and tremble.
    const QImage untrimmed = pixels.copy(QRect(-entry.art.topLeft(), entry.size));
    const QImage whole = m_isPixelArt ? untrimmed.scaled(wanted) : smoothScaled(untrimmed, wanted);
    const double scale = static_cast<double>(wanted.width()) / entry.size.width();
    const QRectF scaledArt(QPointF(entry.art.topLeft()) * scale, QSizeF(entry.art.size()) * scale);
    const QRect trimmed = scaledArt.toAlignedRect().adjusted(-1, -1, 1, 1) & whole.rect();
    if (!isMirrored)
        return {whole.copy(trimmed), trimmed.topLeft()};
    return {whole.copy(trimmed).transformed(QTransform::fromScale(-1, 1)),
            {whole.width() - 1 - trimmed.right(), trimmed.top()}};
}

Picture Frames::warped(const Frame& frame, int size, bool isMirrored, const Warp& warp) const
{
    const Picture plain = render(frame, size, isMirrored);
    if (plain.image.isNull())
        return {};
    const QPointF pivot = (frame.anchor + warp.pivot) * size / pointsPerSize;
    QTransform transform = QTransform::fromTranslate(pivot.x(), pivot.y());
    transform.rotate(warp.tilt).scale(1 + warp.squash / 200.0, 1 - warp.squash / 100.0);
    transform.translate(-pivot.x(), -pivot.y());

    const QRect area = transform.mapRect(QRectF(plain.offset, plain.image.size())).toAlignedRect();
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !m_isPixelArt);
    painter.setTransform(transform * QTransform::fromTranslate(-area.x(), -area.y()));
    painter.drawImage(plain.offset, plain.image);
    painter.end();
    return {image, area.topLeft()};
}

QImage Frames::unpack(int picture) const
{
    if (m_packed.entry(picture).art.isEmpty())
        return {};
    if (QImage pixels = m_packed.unpack(picture); !pixels.isNull() || !m_repack)
        return pixels;
    // On this thread: one pause is better than a friend who blinks out.
    if (Result<PackedLook> fresh = m_repack())
        m_packed = std::move(*fresh);
    else
        m_repack = nullptr;
    return m_packed.unpack(picture);
}

} // namespace petyard
