#pragma once

#include "home/yard/GiftCommands.h"
#include "stage/LawnGifts.h"
#include "ui/yard/YardList.h"

namespace petyard {

/// What can stand on the lawn: festivals' gifts, friends' presents and trees.
class Gifts : public petyard::YardList {
    Q_OBJECT
    QML_ANONYMOUS
    /// `giftId`, `picture`, `name`, `status`, `placed`, `shown`, `across`, `seatHeight`, `spot`.
    Q_PROPERTY(petyard::Rows* all READ all CONSTANT)

public:
    Gifts(const Context& context, const LawnGifts& lawn);

    Rows* all() { return &m_rows; }
    QPointF spotOf(const Surprise& surprise) const { return m_lawn.spotOf(surprise); }

    /// Where there is room.
    Q_INVOKABLE void place(const QString& giftId) { attempt(PlaceGift{giftId}); }
    /// To the grass nearest to that point.
    Q_INVOKABLE void move(const QString& giftId, double x, double y) { attempt(PlaceGift{giftId, QPointF(x, y)}); }
    Q_INVOKABLE void putAway(const QString& giftId) { attempt(PutGiftAway{giftId}); }

signals:
    void told(const QString& title, const QString& details, const QString& picture);

private:
    void refresh();
    void announce(const Present& present);
    QString statusOf(const Gift& gift, const GiftKind& kind) const;

    const LawnGifts& m_lawn;
    Rows m_rows{{"giftId", "picture", "name", "status", "placed", "shown", "across", "seatHeight", "spot"}};
};

} // namespace petyard
