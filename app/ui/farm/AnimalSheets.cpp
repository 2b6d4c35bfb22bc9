#include "ui/farm/AnimalSheets.h"

#include "petfile/ImageFile.h"
#include "sprites/Images.h"

namespace petyard {
namespace {

/// Every sheet twice over: in the scene and in a list, or before and after a resize.
constexpr int sheetsKept = 44;

QList<QImage> loadCells(const QString& path, int cellWidth)
{
    const Checked<Bitmap> bitmap = decodeImage(path, portraitLimits);
    if (!bitmap) {
        qWarning("The picture %s is missing.", qPrintable(path));
        return {};
    }
    const QSize size = AnimalSheets::cellSize;
    QList<QImage> cells;
    for (int index = 0; index < AnimalSheets::columns * AnimalSheets::rows; ++index) {
        const QPoint corner(index % AnimalSheets::columns * size.width(),
                            index / AnimalSheets::columns * size.height());
        cells.append(
            smoothScaled(toImage(*bitmap, {corner, size}), {cellWidth, cellWidth * size.height() / size.width()}));
    }
    return cells;
}

} // namespace

AnimalSheets::AnimalSheets(QString folder, Worker& worker)
    : m_folder(std::move(folder)), m_worker(worker), m_cells(sheetsKept)
{
}

QImage AnimalSheets::frame(const QString& sheet, Cell cell, int cellWidth)
{
    const std::pair key(sheet, cellWidth);
    if (const QList<QImage>* cells = m_cells.object(key))
        return cells->value(cell.row * columns + cell.column);
    // One at a time, or a resize would queue a decode for every width on the way.
    if (!m_loading.contains(sheet)) {
        m_loading.insert(sheet);
        m_worker.run(this, std::bind_front(loadCells, m_folder + '/' + sheet + ".webp", cellWidth),
                     [this, key](const QList<QImage>& cells) {
                         m_loading.remove(key.first);
                         m_cells.insert(key, new QList(cells));
                         emit ready();
                     });
    }
    return {};
}

} // namespace petyard
