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
    auto* node = old != nullptr ? static_cast<QSGImageNode*>(old) : window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(m_tint == Qt::white ? m_image : tinted(m_image, m_tint)));
    node->setOwnsTexture(true);
    node->setSourceRect(m_image.rect());
    node->setRect(QRectF(QPointF(m_offset) / pixelRatio(), QSizeF(m_image.size()) / pixelRatio()));
    return node;
}

} // namespace petyard
