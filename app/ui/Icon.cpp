#include "ui/Icon.h"

#include <QPainter>
#include <QSvgRenderer>

namespace petyard {

Icon::Icon(QQuickItem* parent) : PictureItem(parent)
{
    setImplicitSize(20, 20);
    connect(this, &Icon::changed, this, &QQuickItem::polish);
}

void Icon::updatePolish()
{
    if (m_name.isEmpty() || pixelSize().isEmpty())
        return setPicture({});
    QImage image(pixelSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), m_color);
    painter.end();
    setPicture(image);
}

} // namespace petyard
