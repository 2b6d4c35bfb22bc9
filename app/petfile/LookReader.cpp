#include "petfile/LookReader.h"

#include "core/Text.h"
#include "petfile/PixelArt.h"
#include "petfile/SheetFile.h"

namespace petyard {
namespace {

/// A sheet's pictures are numbered as its cells are.
Frame frameOfCell(DecodedLook& decoded, const DecodedSheet& source, Cell cell, int ms)
{
    const int picture = static_cast<int>(sheet::indexOf(cell));
    if (source.figure.isDrawn(cell))
        decoded.pictures[picture] = {0, source.cellRect(cell)};
    return {picture, ms, QSizeF(sheet::cellWidth, sheet::cellHeight), source.figure.bounds(cell),
            source.figure.feet(cell)};
}

DecodedLook lookOfSheet(DecodedSheet source)
{
    DecodedLook decoded;
    for (int row = 0; row < sheet::stateRows; ++row) {
        Clip clip{nameOf(static_cast<State>(row))};
        for (const Animation::Frame& frame : source.figure.animation(static_cast<State>(row)).frames()) {
            // An empty row has borrowed another's frames.
            if (frame.cell.row == row)
                clip.frames.append(frameOfCell(decoded, source, frame.cell, frame.duration));
        }
        if (!clip.frames.isEmpty())
            decoded.look.add(clip);
    }
    Clip gazes{clips::gazes};
    for (int gaze = 0; gaze < sheet::gazes; ++gaze)
        gazes.frames.append(frameOfCell(decoded, source, sheet::gazeCell(gaze), 0));
    if (!gazes.box().isEmpty())
        decoded.look.add(gazes);
    decoded.bitmaps.push_back(std::move(source.bitmap));
    return decoded;
}

/// Under the middle of the figure: the standing one's if the cells are as wide, so that it does not shift on sitting.
QPointF feetOf(const Clip& clip, const std::optional<Frame>& standing)
{
    QRectF art;
    for (const Frame& frame : clip.frames)
        art |= frame.art;
    const bool sharesCell = standing && standing->size.width() == clip.frames.first().size.width();
    return {sharesCell ? standing->anchor.x() : art.center().x(), art.bottom()};
}

Checked<DecodedLook> decodeLook(const Attire& attire)
{
    if (attire.actions.isStandalone || attire.sheet.isEmpty()) {
        DecodedLook alone;
        Checked<Bitmap> actions = decodeImage(attire.actionSheet, actionSheetLimits);
        if (actions)
            addActions(alone, std::move(*actions), attire.actions);
        if (!alone.look.clips().isEmpty())
            return alone;
        if (attire.sheet.isEmpty()) {
            return actions ? Finding{FindingCode::SheetBlank, attire.actionSheet,
                                     Text::tr("none of its clips has any art.")}
                           : actions.error();
        }
    }
    Checked<DecodedSheet> sheet = decodeSheet(attire.sheet);
    if (!sheet)
        return sheet.error();
    DecodedLook decoded = lookOfSheet(std::move(*sheet));
    if (attire.actionSheet.isEmpty() || attire.actions.isStandalone)
        return decoded;
    if (Checked<Bitmap> actions = decodeImage(attire.actionSheet, actionSheetLimits))
        addActions(decoded, std::move(*actions), attire.actions);
    return decoded;
}

ArtPixels artPixelsOf(const DecodedLook& decoded)
{
    PixelSurvey survey;
    for (const DecodedLook::Picture& picture : decoded.pictures)
        survey.add(decoded.bitmaps.at(picture.bitmap), picture.area);
    const Frame& frame = decoded.look.choose(clips::idle).clip->frames.first();
    const double pointsPerPixel = frame.size.width() / decoded.pictures[frame.picture].area.width();
    return {survey.pitch(), survey.pitch() * pointsPerPixel, survey.isPixelArt(pointsPerPixel)};
}

} // namespace

Checked<DecodedLook> readLook(const Attire& attire)
{
    Checked<DecodedLook> decoded = decodeLook(attire);
    if (decoded)
        decoded->pixels = artPixelsOf(*decoded);
    return decoded;
}

void addActions(DecodedLook& decoded, Bitmap actionSheet, const Actions& actions)
{
    const Look& look = decoded.look;
    const auto standing =
        look.clips().isEmpty() ? std::nullopt : std::optional(look.choose(clips::idle).clip->frames.first());
    const int firstPicture = decoded.bitmaps.empty() ? 0 : sheet::cells;
    const double scale = actions.pointsPerPixel;
    QHash<int, QRectF> artOfCell;
    for (const ClipPlan& plan : actions.clips) {
        Clip clip{plan.name, {}, plan.loops, plan.faces, false, plan.traits};
        for (TouchSpot& spot : clip.traits.touches)
            spot.area = {spot.area.topLeft() * scale, spot.area.size() * scale};
        QList<std::optional<QPointF>> anchors;
        for (const ClipPlan::Step& step : plan.steps) {
            const QRect area = actions.areaOf(step.cell, actionSheet.size);
            if (!artOfCell.contains(step.cell))
                artOfCell[step.cell] = solidBounds(actionSheet, area, scale);
            if (artOfCell[step.cell].isEmpty())
                continue;
            decoded.pictures[firstPicture + step.cell] = {decoded.bitmaps.size(), area};
            clip.frames.append({firstPicture + step.cell,
                                step.ms,
                                QSizeF(area.size()) * scale,
                                artOfCell[step.cell],
                                {},
                                step.hand ? std::optional(*step.hand * scale) : std::nullopt,
                                step.speed * scale});
            anchors.append(step.anchor ? std::optional(*step.anchor * scale) : std::nullopt);
            clip.hasOwnAnchor |= step.anchor.has_value();
        }
        if (clip.frames.isEmpty())
            continue;
        // Codex draws every frame in one place, so a jump of its own leaves the ground.
        const bool staysLevel =
            actions.isFromAnimations && standing && (plan.name == clips::jumping || !isKnownClip(plan.name));
        const QPointF feet = staysLevel ? standing->anchor : feetOf(clip, standing);
        for (qsizetype index = 0; index < anchors.size(); ++index)
            clip.frames[index].anchor = anchors[index].value_or(feet);
        decoded.look.add(clip);
    }
    decoded.bitmaps.push_back(std::move(actionSheet));
}

} // namespace petyard
