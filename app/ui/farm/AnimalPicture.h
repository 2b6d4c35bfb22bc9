#pragma once

#include "ui/PictureItem.h"
#include "ui/farm/FarmVisit.h"

namespace petyard {

/// A farm animal standing still, as wide as the item.
class AnimalPicture : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::FarmVisit* visit MEMBER m_visit NOTIFY changed)
    Q_PROPERTY(QString sheet MEMBER m_sheet NOTIFY changed)

public:
    explicit AnimalPicture(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    void updatePolish() override;

private:
    QPointer<FarmVisit> m_visit;
    QString m_sheet;
};

} // namespace petyard
