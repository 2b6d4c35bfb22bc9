#pragma once

#include "ui/yard/Rows.h"
#include "ui/yard/YardPart.h"

namespace petyard {

/// What festivals have brought. A festival's gift comes when the yard is seen on one of its days.
class Gifts : public petyard::YardPart {
    Q_OBJECT
    QML_ANONYMOUS
    /// `giftId`, `picture`, `name`, `status`, `placed`, `spot`.
    Q_PROPERTY(petyard::Rows* all READ all CONSTANT)

public:
    Gifts(Home& home, Stage& stage);

    Rows* all() { return &m_rows; }

    /// Where there is room.
    Q_INVOKABLE void place(const QString& giftId) { succeeded(yard::placeGift(m_home, giftId, freeSpot())); }
    /// To the grass nearest to that point.
    Q_INVOKABLE void move(const QString& giftId, double x, double y);
    Q_INVOKABLE void putAway(const QString& giftId) { succeeded(yard::placeGift(m_home, giftId, {})); }

private:
    void receive();
    void refresh();
    QList<QRectF> placedBodies() const;
    QPointF freeSpot() const;

    Rows m_rows{{"giftId", "picture", "name", "status", "placed", "spot"}};
};

} // namespace petyard
