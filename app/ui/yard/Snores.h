#pragma once

#include "sprites/Ornaments.h"
#include "ui/PictureItem.h"

namespace petyard {

/// The z's above a friend who dozes in the yard.
class Snores : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed)

public:
    explicit Snores(QQuickItem* parent = nullptr) : PictureItem(parent)
    {
        setSize(snoresSize);
        connect(this, &Snores::changed, this, &QQuickItem::polish);
    }

signals:
    void changed();

protected:
    void updatePolish() override
    {
        QImage image = paintSnores(m_count, pixelRatio());
        image.setDevicePixelRatio(1);
        setPicture(image);
    }

private:
    int m_count = 0;
};

} // namespace petyard
