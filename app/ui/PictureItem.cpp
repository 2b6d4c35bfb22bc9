#include "ui/PictureItem.h"

#include "sprites/Images.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace petyard {

PictureItem::PictureItem(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &PictureItem::tintChanged, this, &QQuickItem::update);
}

void PictureItem::setPicture(const QImage& image, QPoint offset)
{
    if (image.cacheKey() == m_image.cacheKey() && offset == m_offset)
        return;
    m_image = image;
    m_offset = offset;
    update();
}

double PictureItem::pixelRatio() const
{
    return window() != nullptr ? window()->effectiveDevicePixelRatio() : 1;
}

void PictureItem::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        polish();
}

void PictureItem::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged || change == ItemSceneChange || change == ItemVisibleHasChanged)
        polish();
}

QSGNode* PictureItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    if (m_image.isNull()) {
        delete old;
        return nullptr;
    }
    const QImage image = m_tint == Qt::white ? m_image : tinted(m_image, m_tint);
    if (old != nullptr && (m_clearRows || old->childCount() > 0))
        delete std::exchange(old, nullptr);
    if (m_clearRows)
        return bandedNode(image, std::min(*m_clearRows, image.height() / 2));
    auto* node = old != nullptr ? static_cast<QSGImageNode*>(old) : window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(image));
    node->setOwnsTexture(true);
    node->setSourceRect(m_image.rect());
    node->setRect(QRectF(QPointF(m_offset) / pixelRatio(), QSizeF(m_image.size()) / pixelRatio()));
    return node;
}

QSGNode* PictureItem::bandedNode(const QImage& image, int clearRows)
{
    auto* bands = new QSGNode;
    const std::array edges{0, clearRows, image.height() - clearRows, image.height()};
    for (size_t band = 0; band + 1 < edges.size(); ++band) {
        const QSize size(image.width(), edges[band + 1] - edges[band]);
        if (size.isEmpty())
            continue;
        // It shares the image's pixels, and keeps them alive.
        const QImage part(
            image.constScanLine(edges[band]), size.width(), size.height(), image.bytesPerLine(),
            band == 1 ? QImage::Format_RGB32 : image.format(), [](void* kept) { delete static_cast<QImage*>(kept); },
            new QImage(image));
        QSGImageNode* node = window()->createImageNode();
        node->setTexture(window()->createTextureFromImage(part));
        node->setOwnsTexture(true);
        node->setSourceRect(part.rect());
        node->setRect(QRectF(QPointF(m_offset + QPoint(0, edges[band])) / pixelRatio(), QSizeF(size) / pixelRatio()));
        bands->appendChildNode(node);
    }
    return bands;
}

} // namespace petyard
