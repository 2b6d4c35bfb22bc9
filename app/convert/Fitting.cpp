#include "convert/Fitting.h"

#include "core/Text.h"
#include "petfile/ClipEntry.h"
#include "petfile/PixelArt.h"
#include "sprites/Images.h"

#include <QPainter>
#include <QtMath>

namespace petyard::convert {
namespace {

/// In points, as a built-in person stands.
constexpr double tallestFigure = 192;
constexpr double widestFigure = 184;
constexpr double finestScale = 0.5;

QImage stickerOf(const QImage& art)
{
    constexpr int side = 320;
    constexpr int edge = 12;
    constexpr double radius = 52;
    const QSize size = art.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({2 * edge, 2 * edge});
    QImage picture = art.width() < size.width() / 2 ? art.scaled(size) : smoothScaled(art, size);
    roundCorners(picture, picture.rect(), radius - edge);
    QImage sticker(size + QSize(2 * edge, 2 * edge), QImage::Format_ARGB32_Premultiplied);
    sticker.fill(Qt::transparent);
    QPainter painter(&sticker);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x9c8874), 2));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(sticker.rect()).adjusted(1, 1, -1, -1), radius, radius);
    painter.drawImage(edge, edge, picture);
    painter.end();
    return sticker;
}

/// Calls it once for each picture, and puts what it gives in that picture's places.
void changeEachPicture(Draft& draft, const std::function<QImage(const Cel&)>& change)
{
    QHash<qint64, QImage> changed;
    for (DraftClip& clip : draft.clips) {
        for (Cel& cel : clip.cels) {
            QImage& art = changed[cel.art.cacheKey()];
            cel.art = art = art.isNull() ? change(cel) : art;
        }
    }
}

QPoint anchorOf(const DraftClip& clip, const DraftClip& idle)
{
    const QRect art = clip.box();
    const QString name = withoutSide(clip.name);
    const int below = art.y() + art.height();
    const int middle = art.x() + art.width() / 2;
    if (name == clips::climb)
        return {clip.faces == Facing::Left ? art.x() : art.x() + art.width(), art.center().y()};
    if (name == clips::lean)
        return {clip.faces == Facing::Left ? art.x() + art.width() : art.x(), below};
    if (name == clips::hang)
        return {middle, art.y()};
    if (name == clips::carried || name == clips::struggle)
        return {middle, art.y() + art.height() / 12};
    // On one canvas, the artist has lined the clips up.
    if (clip.cels.first().canvas != idle.cels.first().canvas)
        return {middle, below};
    const QRect standing = idle.box();
    const bool mayFloat = name == clips::jumping || !isKnownClip(name);
    return {clip.faces == idle.faces ? standing.x() + standing.width() / 2 : middle,
            mayFloat ? std::max(below, standing.y() + standing.height()) : below};
}

} // namespace

void cutOutStickers(Draft& draft)
{
    if (!draft.find(clips::idle)->cels.first().isOpaque())
        return;
    if (draft.format == Format::Shimeji || draft.format == Format::Codex)
        return draft.warn(FindingCode::SheetOpaque, {},
                          Text::tr("Its background has no transparency, so it will show."));
    draft.warn(FindingCode::SheetOpaque, {},
               Text::tr("The picture has no transparency, so it was given the edge of a sticker."));
    changeEachPicture(draft, [](const Cel& cel) { return stickerOf(cel.art); });
    for (DraftClip& clip : draft.clips) {
        for (Cel& cel : clip.cels)
            cel = {cel.art, {}, cel.art.size(), cel.ms};
    }
}

void anchorClips(Draft& draft)
{
    const DraftClip idle = *draft.find(clips::idle);
    for (DraftClip& clip : draft.clips) {
        if (!std::exchange(clip.isAnchored, true))
            clip.moveBy(-anchorOf(clip, idle));
    }
}

bool fitPixels(Draft& draft)
{
    PixelSurvey survey;
    changeEachPicture(draft, [&survey](const Cel& cel) {
        survey.add(toBitmap(cel.art), cel.art.rect());
        return cel.art;
    });
    const bool isPixelArt = survey.isPixelArt(scaleOf(draft));
    shrink(draft, isPixelArt ? 1.0 / survey.pitch() : scaleOf(draft) / finestScale, isPixelArt);
    return isPixelArt;
}

void shrink(Draft& draft, double factor, bool isPixelArt)
{
    if (factor >= 1)
        return;
    changeEachPicture(draft, [=](const Cel& cel) {
        const QSize size = (cel.art.size() * factor).expandedTo({1, 1});
        return isPixelArt ? cel.art.scaled(size) : smoothScaled(cel.art, size);
    });
    for (DraftClip& clip : draft.clips) {
        for (Cel& cel : clip.cels) {
            // Rounded one way on both sides of the anchor, so that blocks stay in line.
            cel.corner = {qFloor(cel.corner.x() * factor + 0.501), qFloor(cel.corner.y() * factor + 0.501)};
            cel.speed *= factor;
        }
        for (TouchSpot& spot : clip.traits.touches)
            spot.area = {spot.area.topLeft() * factor, spot.area.size() * factor};
    }
}

double scaleOf(const Draft& draft)
{
    const QSize figure = draft.find(clips::idle)->box().size();
    return std::min({tallestFigure / figure.height(), widestFigure / figure.width(), largestScale});
}

} // namespace petyard::convert
