#include "ui/workbench/ImagePart.h"

#include "petfile/SheetLayout.h"
#include "sprites/Images.h"

namespace petyard {

ImagePart::ImagePart(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &ImagePart::changed, this, &QQuickItem::polish);
}

void ImagePart::updatePolish()
{
    auto image = m_source.value<QImage>();
    const std::optional<sheet::Grid> grid = sheet::gridOf(image.size());
    if (grid && m_cell >= 0)
        image = image.copy(
            {QPoint(m_cell % sheet::columns * grid->cell.width(), m_cell / sheet::columns * grid->cell.height()),
             grid->cell});
    // A sheet fills the item, so that a grid of whole pixels lies exactly on its cells.
    const QSize fitted = grid ? pixelSize() : image.size().scaled(pixelSize(), Qt::KeepAspectRatio);
    if (image.isNull() || fitted.isEmpty())
        return setPicture({});
    const QSize margin = (pixelSize() - fitted) / 2;
    // Only pixel art comes this small.
    setPicture(fitted.width() >= 3 * image.width() / 2 && image.width() < sheet::cellWidth
                   ? image.scaled(fitted)
                   : smoothScaled(image, fitted),
               {margin.width(), margin.height()});
}

} // namespace petyard
