#include "convert/Atlas.h"

#include "petfile/ClipEntry.h"
#include "petfile/LookReader.h"

#include <QPainter>
#include <QtMath>

namespace petyard::convert {
namespace {

/// One value where all are the same.
Json oneOrEach(const Json& values)
{
    return std::ranges::count(values, values.front()) == std::ssize(values) ? values.front() : values;
}

Json listOf(const QRect& area)
{
    return {area.x(), area.y(), area.width(), area.height()};
}

Json entryOf(const DraftClip& clip, const Json& cells)
{
    const QRect frame = frameOf(clip);
    Json times;
    Json speeds;
    for (const Cel& cel : clip.cels) {
        times.push_back(std::clamp(cel.ms, shortestFrameMs, longestFrameMs));
        speeds.push_back(qRound(10 * std::clamp<double>(cel.speed, -fastestFrameSpeed, fastestFrameSpeed)) / 10.0);
    }
    Json touches;
    for (const TouchSpot& spot : clip.traits.touches) {
        if (const QRect area = (spot.area.toRect() & frame).translated(-frame.topLeft()); !area.isEmpty())
            touches.push_back({{"area", listOf(area)}, {"round", spot.isRound}, {"clip", spot.clip.toStdString()}});
    }
    Json entry{{"frames", cells}, {"ms", oneOrEach(times)}, {"anchor", {-frame.x(), -frame.y()}}};
    const auto put = [&entry](const char* key, const Json& value, const Json& usual) {
        if (value != usual)
            entry[key] = value;
    };
    put("faces", nameOf(clip.faces).toStdString(), "front");
    put("loop", clip.loops, true);
    put("then", clip.traits.then.toStdString(), "");
    put("speed", oneOrEach(speeds), 0);
    put("swings", clip.traits.swings, false);
    put("weight", clip.traits.weight, 1);
    put("touches", touches, {});
    put("sound", clip.sound.file.toStdString(), "");
    put("soundAt", clip.sound.delayMs, 0);
    put("volume", clip.sound.volume, 1);
    return entry;
}

} // namespace

QRect frameOf(const DraftClip& clip)
{
    const QRect art = clip.box();
    const QRect held(QPoint(std::min(art.left(), 0), std::min(art.top(), 0)),
                     QPoint(std::max(art.right(), -1), std::max(art.bottom(), -1)));
    // A clear margin, for smooth scaling to fade into.
    return held.adjusted(-1, -1, 1, 1);
}

std::optional<Atlas> Atlas::of(const QList<DraftClip>& drawn)
{
    struct Cell {
        QImage art;
        QPoint offset;
        QRect area;
    };
    Atlas atlas;
    QList<Cell> cells;
    qint64 pixels = 0;
    for (const DraftClip& clip : drawn) {
        const QRect frame = frameOf(clip);
        if (std::max(frame.width(), frame.height()) > maxCellSide)
            return std::nullopt;
        Json numbers;
        for (const Cel& cel : clip.cels) {
            const QPoint offset = cel.corner - frame.topLeft();
            const auto same = std::ranges::find_if(cells, [&](const Cell& cell) {
                return cell.offset == offset && cell.area.size() == frame.size() && cell.art == cel.art;
            });
            numbers.push_back(same - cells.begin());
            if (same == cells.end()) {
                cells.append({cel.art, offset, {{}, frame.size()}});
                pixels += qint64{frame.width()} * frame.height();
            }
        }
        atlas.clips[clip.name.toStdString()] = entryOf(clip, numbers);
    }

    const int width = std::clamp(qCeil(std::sqrt(pixels)), maxCellSide, actionSheetLimits.pixels.width());
    QRect filled;
    QPoint next;
    for (Cell& cell : cells) {
        if (next.x() + cell.area.width() > width)
            next = {0, filled.height()};
        cell.area.moveTo(next);
        next.rx() += cell.area.width();
        filled |= cell.area;
        atlas.areas.push_back(listOf(cell.area));
    }
    // Half of what a sheet may have, so that a photograph's frames stay within its limit of bytes too.
    if (2 * filled.height() > actionSheetLimits.pixels.height())
        return std::nullopt;
    atlas.sheet = QImage(filled.size(), QImage::Format_ARGB32_Premultiplied);
    atlas.sheet.fill(Qt::transparent);
    QPainter painter(&atlas.sheet);
    for (const Cell& cell : std::as_const(cells))
        painter.drawImage(cell.area.topLeft() + cell.offset, cell.art);
    painter.end();
    return atlas;
}

} // namespace petyard::convert
