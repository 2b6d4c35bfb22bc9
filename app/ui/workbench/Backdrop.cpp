#include "ui/workbench/Backdrop.h"

#include "sprites/Images.h"

#include <QPainter>

namespace petyard {

Backdrop::Backdrop(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &Backdrop::changed, this, &QQuickItem::polish);
}

void Backdrop::updatePolish()
{
    if (pixelSize().isEmpty())
        return setPicture({});
    const int side = qRound(8 * pixelRatio());
    QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
    tile.fill(m_even);
    QPainter(&tile).fillRect(side, 0, side, side, m_odd);
    QPainter(&tile).fillRect(0, side, side, side, m_odd);
    QImage image(pixelSize(), QImage::Format_ARGB32_Premultiplied);
    QPainter(&image).fillRect(image.rect(), tile);
    roundCorners(image, image.rect(), m_radius * pixelRatio());
    setPicture(image);
}

} // namespace petyard
