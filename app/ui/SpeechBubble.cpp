#include "ui/SpeechBubble.h"

#include "sprites/BubbleSpot.h"
#include "sprites/Ornaments.h"

namespace petyard {

SpeechBubble::SpeechBubble(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &SpeechBubble::changed, this, [this] {
        setSize(m_text.isEmpty() ? QSize(0, 0) : Bubble(m_text).size());
        polish();
        placeAll();
    });
    const auto follow = [this] {
        if (!m_text.isEmpty())
            placeAll();
    };
    connect(this, &SpeechBubble::placeChanged, this, follow);
    connect(this, &QQuickItem::parentChanged, this, follow);
    setVisible(false);
}

void SpeechBubble::placeAll()
{
    if (m_text.isEmpty())
        setVisible(false);
    QList<SpeechBubble*> all;
    for (QQuickItem* sibling : parentItem() != nullptr ? parentItem()->childItems() : QList<QQuickItem*>()) {
        if (auto* bubble = qobject_cast<SpeechBubble*>(sibling); bubble != nullptr && !bubble->m_text.isEmpty())
            all.append(bubble);
    }
    std::ranges::stable_sort(all, std::greater(), &SpeechBubble::m_isUrgent);
    QList<QRectF> taken;
    for (SpeechBubble* bubble : std::as_const(all)) {
        const std::optional<QRectF> spot = bubbleSpot(bubble->m_speaker, bubble->size(), bubble->m_area, taken);
        bubble->takeSpot(spot);
        if (spot)
            taken.append(*spot);
    }
}

void SpeechBubble::takeSpot(const std::optional<QRectF>& spot)
{
    setVisible(spot.has_value());
    if (!spot)
        return;
    setPosition(spot->topLeft());
    const std::pair tail(qRound(m_speaker.center().x() - spot->left()), spot->top() > m_speaker.center().y());
    if (tail != std::pair(m_tip, m_isBelow)) {
        std::tie(m_tip, m_isBelow) = tail;
        polish();
    }
}

void SpeechBubble::updatePolish()
{
    QImage image =
        m_text.isEmpty() ? QImage() : Bubble(m_text).paint(Paper::of(m_dark), pixelRatio(), m_tip, m_isBelow);
    image.setDevicePixelRatio(1);
    setPicture(image);
}

} // namespace petyard
