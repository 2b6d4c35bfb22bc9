#pragma once

#include "ui/PictureItem.h"

namespace petyard {

/// An image, or one cell of a sheet, as large as fits the item and in its middle.
class ImagePart : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image MEMBER m_source NOTIFY changed)
    /// The index of a sheet's cell, or -1 for the whole image.
    Q_PROPERTY(int cell MEMBER m_cell NOTIFY changed)

public:
    explicit ImagePart(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    void updatePolish() override;

private:
    QVariant m_source;
    int m_cell = -1;
};

} // namespace petyard
