#include "petfile/ArtCheck.h"

#include "core/Text.h"
#include "petfile/LookReader.h"

#include <QHash>

namespace petyard {
namespace {

// In the pixels of a 192×208 cell. Each lies well clear of what the public pets that were tried do on purpose.
constexpr int shortestCut = 8;
/// Soles may rest on the cell's lower edge, so only a body's width counts there.
constexpr int shortestCutBelow = 64;
constexpr int smallestStray = 6;
constexpr double standingSlack = 8;
constexpr double walkingSlack = 20;
constexpr double sidewaysSlack = 20;
constexpr uint8_t opaqueAlpha = 200;

/// The optional neutral pose.
constexpr Cell neutralCell{0, 6};

class RowCheck {
public:
    RowCheck(const DecodedSheet& decoded, const QString& file, int row) : m_sheet(decoded), m_file(file), m_row(row) {}

    std::optional<Finding> emptyCells() const
    {
        const QList<int> empty = columnsWhere(0, used(), [this](Cell cell) { return !figure().isDrawn(cell); });
        if (empty.size() == used())
            return warning(FindingCode::RowEmpty, Text::tr("%1 is empty, so idle plays in its place."), empty, false);
        return warning(
            FindingCode::RowShort,
            Text::tr("%3 lacks %1 of its %2 frames, so only the drawn ones play.").arg(empty.size()).arg(used()),
            empty);
    }

    std::optional<Finding> strayCells() const
    {
        const auto isStray = [this](Cell cell) {
            const QSize art = alphaBounds(m_sheet.bitmap, m_sheet.cellRect(cell), opaqueAlpha).size();
            return cell != neutralCell && std::max(art.width(), art.height()) >= pixels(smallestStray);
        };
        const QList<int> stray = columnsWhere(used(), sheet::columns, isStray);
        return warning(FindingCode::CellStray,
                       Text::tr("%3 has %1 frames, so the art in %2 never plays.").arg(used()).arg(listOf(stray)),
                       stray);
    }

    std::optional<Finding> clippedCells() const
    {
        const QList<int> cut = columnsWhere(0, used(), [this](Cell cell) {
            const QRect box = m_sheet.cellRect(cell);
            const std::array sides{QRect(box.topLeft(), box.bottomLeft()), QRect(box.topRight(), box.bottomRight()),
                                   QRect(box.topLeft(), box.topRight())};
            return std::ranges::any_of(sides,
                                       [this](QRect side) { return opaquePixels(side) >= pixels(shortestCut); }) ||
                   opaquePixels(QRect(box.bottomLeft(), box.bottomRight())) >= pixels(shortestCutBelow);
        });
        return warning(FindingCode::CellClipped, Text::tr("%2 is cut off at the cell's edge in %1.").arg(listOf(cut)),
                       cut);
    }

    /// Each state stands on a line of its own, and a hop or a bob is meant. What shows as a jump is one frame in which
    /// the whole figure is out of place, or a gaze that does not stand where idle does.
    std::optional<Finding> groundLine() const
    {
        const auto state = static_cast<State>(m_row);
        const QList<int> drawn = columnsWhere(0, used(), [this](Cell cell) { return figure().isDrawn(cell); });
        if (drawn.size() < 3 || state == State::Jumping || state == State::Failed)
            return std::nullopt;
        const bool isGaze = m_row >= sheet::stateRows;
        const double slack = isGaze || state == State::Idle ? standingSlack : walkingSlack;
        const auto boxAt = [&](qsizetype index) {
            return figure().bounds({m_row, drawn[(index + drawn.size()) % drawn.size()]});
        };
        const auto isShifted = [slack](const QRectF& box, const QRectF& from) {
            const double down = box.bottom() - from.bottom();
            return std::abs(down) > slack && (box.top() - from.top()) / down > 0.5;
        };
        QList<int> off;
        for (qsizetype index = 0; index < drawn.size(); ++index) {
            const auto isLevel = [&](qsizetype other) {
                return std::abs(boxAt(other).bottom() - boxAt(index - 1).bottom()) <= slack / 2;
            };
            const bool isAlone = isLevel(index + 1) && isLevel(index + 2) && isLevel(index - 2);
            if (isGaze ? isShifted(boxAt(index), figure().body())
                       : isAlone && isShifted(boxAt(index), boxAt(index - 1)))
                off.append(drawn[index]);
        }
        return warning(FindingCode::GroundJumps,
                       Text::tr("the figure in %2 jumps off its ground line in %1.").arg(listOf(off)), off);
    }

private:
    const SheetSurvey& figure() const { return m_sheet.figure; }
    int used() const { return sheet::usedColumns(m_row); }
    int pixels(int atFullSize) const { return atFullSize * m_sheet.grid.cell.width() / sheet::cellWidth; }

    QList<int> columnsWhere(int from, int to, const std::function<bool(Cell)>& holds) const
    {
        QList<int> columns;
        for (int column = from; column < to; ++column) {
            if (holds({m_row, column}))
                columns.append(column);
        }
        return columns;
    }

    int opaquePixels(QRect area) const
    {
        int count = 0;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                count += m_sheet.bitmap.alpha(x, y) >= opaqueAlpha ? 1 : 0;
        }
        return count;
    }

    static QString listOf(const QList<int>& columns)
    {
        QStringList numbers;
        for (const int column : columns)
            numbers.append(QString::number(column));
        return (columns.size() == 1 ? Text::tr("column %1") : Text::tr("columns %1")).arg(numbers.join(", "));
    }

    /// None without columns. The row's name goes in the message's last place.
    std::optional<Finding> warning(FindingCode code, const QString& message, const QList<int>& columns,
                                   bool namesColumn = true) const
    {
        if (columns.isEmpty())
            return std::nullopt;
        const QString name = m_row < sheet::stateRows ? nameOf(static_cast<State>(m_row)) : Text::tr("gazes");
        return Finding{code,  m_file, message.arg(Text::tr("row %1 (%2)").arg(m_row).arg(name)),
                       false, m_row,  namesColumn ? columns : QList<int>()};
    }

    const DecodedSheet& m_sheet;
    QString m_file;
    int m_row;
};

/// A warning if most of the frames have opaque corners.
std::optional<Finding> checkBackground(const DecodedSheet& decoded, const QString& file)
{
    const Bitmap& bitmap = decoded.bitmap;
    QList<QPoint> corners;
    int frames = 0;
    for (int index = 0; index < decoded.grid.rows * sheet::columns; ++index) {
        const Cell cell{index / sheet::columns, index % sheet::columns};
        if (!decoded.figure.isDrawn(cell))
            continue;
        ++frames;
        const QRect box = decoded.cellRect(cell).adjusted(2, 2, -2, -2);
        if (std::ranges::all_of(std::array{box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()},
                                [&bitmap](QPoint at) { return bitmap.alpha(at.x(), at.y()) >= opaqueAlpha; }))
            corners.append(box.topLeft());
    }
    if (2 * corners.size() <= frames)
        return std::nullopt;

    const uint8_t* const pixel = bitmap.pixel(corners.first().x(), corners.first().y());
    const auto [dullest, brightest] = std::minmax({pixel[0], pixel[1], pixel[2]});
    if (brightest - dullest > 150) {
        const QString colour = QByteArray(reinterpret_cast<const char*>(pixel), 3).toHex();
        return Finding{
            FindingCode::SheetChromaKey, file,
            Text::tr("the background is the key colour #%1 and not transparent, so it will show.").arg(colour), false};
    }
    return Finding{FindingCode::SheetOpaque, file, Text::tr("the background has no transparency, so it will show."),
                   false};
}

} // namespace

Findings checkArt(const DecodedSheet& decoded, const QString& file)
{
    // On a background every cell is full, and nothing else can be told.
    if (const std::optional<Finding> background = checkBackground(decoded, file))
        return {*background};
    Findings warnings;
    for (int row = 0; row < decoded.grid.rows; ++row) {
        const RowCheck check(decoded, file, row);
        for (const auto& warning : {check.emptyCells(), check.strayCells(), check.clippedCells(), check.groundLine()}) {
            if (warning)
                warnings.append(*warning);
        }
    }
    return warnings;
}

Findings checkFrames(const Bitmap& actionSheet, const Actions& actions, const QString& file)
{
    Findings warnings;
    QHash<int, bool> isBlank;
    for (const ClipPlan& clip : actions.clips) {
        QStringList outside;
        QStringList blank;
        for (const ClipPlan::Step& step : clip.steps) {
            const QRect area = actions.areaOf(step.cell, actionSheet.size);
            if (!isBlank.contains(step.cell))
                isBlank[step.cell] = solidBounds(actionSheet, area, 1).isEmpty();
            if (isBlank[step.cell])
                (area.isNull() ? outside : blank).append(QString::number(step.cell));
        }
        const auto warn = [&](FindingCode code, const QString& message, QStringList& cells) {
            cells.removeDuplicates();
            if (!cells.isEmpty()) {
                warnings.append(Finding{.code = code,
                                        .file = file,
                                        .message = message.arg(clip.name, cells.join(", ")),
                                        .isError = false,
                                        .clip = clip.name});
            }
        };
        warn(FindingCode::FrameOutside, Text::tr("\"%1\" skips cells that lie past the sheet's end: %2."), outside);
        warn(FindingCode::FrameBlank, Text::tr("\"%1\" skips cells that are blank: %2."), blank);
    }
    return warnings;
}

std::optional<Finding> checkAlignment(const SheetSurvey& sheet, const QString& file, const SheetSurvey& base,
                                      const QString& baseFile, bool sameStyle)
{
    const auto misaligned = [&](const QString& message, std::optional<int> row) {
        return Finding{FindingCode::WardrobeMisaligned, file, message.arg(baseFile), false, row};
    };
    if (base.isDrawn(sheet::gazeCell(0)) && !sheet.isDrawn(sheet::gazeCell(0)) &&
        !sheet.isDrawn(sheet::gazeCell(sheet::columns)))
        return misaligned(Text::tr("it has no gazes, and %1 has."), std::nullopt);
    if (const double sideways = std::abs(sheet.body().center().x() - base.body().center().x());
        sameStyle && sideways > sidewaysSlack)
        return misaligned(Text::tr("idle stands %1 px to the side of where it does in %2.").arg(qRound(sideways)), 0);
    for (int row = 0; row < (sameStyle ? sheet::stateRows : 1); ++row) {
        const double off = std::abs(sheet.feet({row, 0}).y() - base.feet({row, 0}).y());
        if (off > (row == 0 ? standingSlack : walkingSlack) && sheet.isDrawn({row, 0}) && base.isDrawn({row, 0}))
            return misaligned(Text::tr("row %1 stands %2 px off its ground line in %3.").arg(row).arg(qRound(off)),
                              row);
    }
    return std::nullopt;
}

} // namespace petyard
