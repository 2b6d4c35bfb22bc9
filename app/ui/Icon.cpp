#include "ui/Icon.h"

#include "sprites/Ornaments.h"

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
    setPicture(paintIcon(m_name, pixelSize(), m_color));
}

} // namespace petyard
