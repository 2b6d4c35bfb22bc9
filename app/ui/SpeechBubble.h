#pragma once

#include "ui/PictureItem.h"

namespace petyard {

/// A friend's bubble in the yard. It takes the size that its text needs, and a place that its siblings leave free.
class SpeechBubble : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)
    /// Both in its parent's coordinates.
    Q_PROPERTY(QRectF speaker MEMBER m_speaker NOTIFY placeChanged)
    Q_PROPERTY(QRectF area MEMBER m_area NOTIFY placeChanged)
    /// It has the first choice of a place.
    Q_PROPERTY(bool urgent MEMBER m_isUrgent NOTIFY placeChanged)

public:
    explicit SpeechBubble(QQuickItem* parent = nullptr);

signals:
    void changed();
    void placeChanged();

protected:
    void updatePolish() override;

private:
    void placeAll();
    void takeSpot(const std::optional<QRectF>& spot);

    QString m_text;
    bool m_dark = false;
    QRectF m_speaker;
    QRectF m_area;
    bool m_isUrgent = false;
    int m_tip = 0; ///< Where the tail points, from the item's left edge.
    bool m_isBelow = false;
};

} // namespace petyard
