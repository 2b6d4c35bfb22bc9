#include "ui/SpeechBubble.h"

#include "sprites/Ornaments.h"

namespace petyard {

SpeechBubble::SpeechBubble(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &SpeechBubble::changed, this, [this] {
        setSize(m_text.isEmpty() ? QSize(0, 0) : Bubble(m_text).size());
        polish();
    });
    connect(this, &SpeechBubble::tipChanged, this, &QQuickItem::polish);
}

void SpeechBubble::updatePolish()
{
    QImage image = m_text.isEmpty() ? QImage() : Bubble(m_text).paint(Paper::of(m_dark), pixelRatio(), m_tip);
    image.setDevicePixelRatio(1);
    setPicture(image);
}

} // namespace petyard
