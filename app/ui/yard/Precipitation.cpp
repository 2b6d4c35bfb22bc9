#include "ui/yard/Precipitation.h"

#include "sprites/Ornaments.h"

#include <QPainter>
#include <QQuickWindow>
#include <QRandomGenerator>
#include <QSGImageNode>

namespace petyard {

Precipitation::Precipitation(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &Precipitation::changed, this, &QQuickItem::polish);
}

void Precipitation::updatePolish()
{
    setPicture(paintTile());
}

QSGNode* Precipitation::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    delete old;
    if (picture().isNull())
        return nullptr;
    // One tile stays in the processor's cache, where a picture of the whole window would not.
    auto* curtain = new QSGNode;
    QSGTexture* texture = nullptr;
    for (int top = 0; top < height(); top += tile()) {
        for (int left = 0; left < width(); left += tile()) {
            QSGImageNode* node = window()->createImageNode();
            node->setOwnsTexture(texture == nullptr);
            if (texture == nullptr)
                texture = window()->createTextureFromImage(picture());
            node->setTexture(texture);
            node->setSourceRect(picture().rect());
            node->setRect(left, top, tile(), tile());
            curtain->appendChildNode(node);
        }
    }
    return curtain;
}

QImage Precipitation::paintTile() const
{
    QImage image = blankImage({tile(), tile()}, pixelRatio());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QRandomGenerator dice(m_near ? 2 : 1);
    for (int drops = m_snow ? (m_near ? 14 : 44) : 56; drops > 0; --drops) {
        const QPointF at(dice.bounded(double(tile())), dice.bounded(double(tile())));
        const double size = (m_near ? 1.7 : 1) * (1 + dice.bounded(0.9));
        // With its neighbours' copies, so that a drop on the edge is whole.
        for (int copy = 0; copy < 9; ++copy) {
            const QPointF drop = at + QPoint(copy % 3 - 1, copy / 3 - 1) * tile();
            if (m_snow) {
                // A blue rim, so that it shows against snow too.
                painter.setPen(QPen(QColor(120, 145, 200, 70), 0.8));
                painter.setBrush(QColor(255, 255, 255, 235));
                painter.drawEllipse(drop, 1.2 * size, 1.2 * size);
            } else {
                painter.setPen(QPen(QColor(235, 245, 255, qRound(80 * size)), 0.8 * size, Qt::SolidLine, Qt::RoundCap));
                painter.drawLine(drop, drop + QPointF(-2.5, 10) * size);
            }
        }
    }
    painter.end();
    image.setDevicePixelRatio(1);
    return image;
}

} // namespace petyard
