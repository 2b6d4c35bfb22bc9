#pragma once

#include "ui/PictureItem.h"

namespace petyard {

/// A friend's bubble in the yard. It takes the size that its text needs.
class SpeechBubble : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)
    /// Where the tail points, from the item's left edge.
    Q_PROPERTY(int tip MEMBER m_tip NOTIFY tipChanged)

public:
    explicit SpeechBubble(QQuickItem* parent = nullptr);

signals:
    void changed();
    void tipChanged();

protected:
    void updatePolish() override;

private:
    QString m_text;
    bool m_dark = false;
    int m_tip = 0;
};

} // namespace petyard
