#pragma once

#include <QColor>
#include <QImage>
#include <QQuickItem>

namespace petyard {

/// Shows one image pixel for pixel. Subclasses make it at the screen's resolution, so no frame ever scales it.
class PictureItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    /// What its colours are multiplied by.
    Q_PROPERTY(QColor tint MEMBER m_tint NOTIFY tintChanged)

public:
    explicit PictureItem(QQuickItem* parent = nullptr);

signals:
    void tintChanged();

protected:
    /// Called before the next frame after `polish()`, a resize, or a move to another screen.
    void updatePolish() override = 0;

    /// `offset` is in the image's pixels.
    void setPicture(const QImage& image, QPoint offset = {});
    /// The picture's rows, but for that many at each end, are opaque. They then hide what is behind, and are not
    /// blended.
    void setOpaqueWithin(std::optional<int> rows) { m_clearRows = rows; }
    const QImage& picture() const { return m_image; }
    QPoint pictureOffset() const { return m_offset; }
    double pixelRatio() const;
    QSize pixelSize() const { return (size() * pixelRatio()).toSize(); }

    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QSGNode* bandedNode(const QImage& image, int clearRows);

    QImage m_image;
    QPoint m_offset;
    std::optional<int> m_clearRows;
    QColor m_tint = Qt::white;
};

} // namespace petyard
