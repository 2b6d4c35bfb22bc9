#include "convert/Baseline.h"

#include "petfile/SheetLayout.h"
#include "sprites/Images.h"

#include <QPainter>
#include <QtMath>

namespace petyard::convert {
namespace {

constexpr int margin = 2;

/// What each used cell shows, row by row.
QList<QList<Cel>> rowsOf(const Draft& draft)
{
    QList<QList<Cel>> rows(sheet::rows);
    for (int row = 0; row < sheet::stateRows; ++row) {
        const QList<Cel>& cels = draft.find(nameOf(static_cast<State>(row)))->cels;
        const int columns = sheet::usedColumns(row);
        // A short loop goes round twice, so that it keeps its pace.
        const qsizetype steps = cels.size() * std::max<qsizetype>(columns / cels.size(), 1);
        for (int column = 0; column < columns; ++column)
            rows[row].append(cels[column * steps / columns % cels.size()]);
    }
    DraftClip still = *draft.find(clips::idle);
    still.cels.resize(1);
    for (int gaze = 0; gaze < sheet::gazes; ++gaze)
        rows[sheet::gazeCell(gaze).row].append(
            still.facing(gaze < sheet::gazes / 2 ? Facing::Right : Facing::Left).cels.first());
    return rows;
}

} // namespace

QImage baselineOf(const Draft& draft, bool isPixelArt)
{
    const QList<QList<Cel>> rows = rowsOf(draft);
    QRect reach;
    for (const QList<Cel>& row : rows)
        reach |= DraftClip{.cels = row}.box();
    double scale = std::min((sheet::cellWidth - 2.0 * margin) / reach.width(),
                            (sheet::cellHeight - 2.0 * margin) / reach.height());
    const bool isCrisp = isPixelArt && scale >= 1;
    scale = isCrisp ? std::floor(scale) : scale;
    const QPointF origin(sheet::cellWidth / 2.0 - (reach.x() + reach.width() / 2.0) * scale,
                         sheet::cellHeight - margin - (reach.y() + reach.height()) * scale);

    QImage image(sheet::columns * sheet::cellWidth, sheet::rows * sheet::cellHeight,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int row = 0; row < sheet::rows; ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const Cel& cel = rows[row][column];
            const QSize size = (cel.art.size() * scale).expandedTo({1, 1});
            const QPoint corner =
                origin.toPoint() + cel.corner * scale + QPoint(column * sheet::cellWidth, row * sheet::cellHeight);
            painter.drawImage(corner, isCrisp ? cel.art.scaled(size) : smoothScaled(cel.art, size));
        }
    }
    painter.end();
    return image;
}

} // namespace petyard::convert
