#pragma once

#include "ui/PictureItem.h"
#include "ui/farm/FarmVisit.h"

namespace petyard {

/// An animal or a friend on the farm, or with `sheet`, an animal standing still. The item is as wide as a cell.
class FarmSprite : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::FarmVisit* visit MEMBER m_visit WRITE setVisit NOTIFY subjectChanged)
    Q_PROPERTY(QString who MEMBER m_who NOTIFY subjectChanged)
    Q_PROPERTY(QString sheet MEMBER m_sheet NOTIFY subjectChanged)
    /// Where the feet are in the painting.
    Q_PROPERTY(QPointF spot MEMBER m_spot NOTIFY moved)
    /// These are in parts of the item's width.
    Q_PROPERTY(QPointF feet MEMBER m_feet NOTIFY shaped)
    Q_PROPERTY(QRectF body MEMBER m_body NOTIFY shaped)

public:
    explicit FarmSprite(QQuickItem* parent = nullptr);

    void setVisit(FarmVisit* visit);

signals:
    void subjectChanged();
    void moved();
    void shaped();

protected:
    void updatePolish() override;

private:
    void follow();
    void shape(QPointF feet, const QRectF& body);
    SharedFrames friendsFrames() const;

    QPointer<FarmVisit> m_visit;
    QString m_who;
    QString m_sheet;
    QString m_shownSheet;
    Cell m_cell;
    QPointF m_spot;
    QPointF m_feet;
    QRectF m_body;
};

} // namespace petyard
