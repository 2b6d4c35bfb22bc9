#pragma once

#include "ui/App.h"
#include "ui/PictureItem.h"

namespace petyard {

/// A friend's face in a circle: its portrait, or else the head of its sprite.
class Avatar : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY changed)
    Q_PROPERTY(QString sheet MEMBER m_sheet NOTIFY changed)
    Q_PROPERTY(QString portrait MEMBER m_portrait NOTIFY changed)

public:
    explicit Avatar(QQuickItem* parent = nullptr);

    void setApp(App* app);

signals:
    void changed();

protected:
    void updatePolish() override;

private:
    QImage face();

    App* m_app = nullptr;
    QString m_sheet;
    QString m_portrait;
    Thumbnails::Claim m_portraitClaim;
    Thumbnails::Claim m_sheetClaim;
};

} // namespace petyard
