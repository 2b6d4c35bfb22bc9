#pragma once

#include "home/yard/GiftCommands.h"
#include "stage/LawnGifts.h"
#include "ui/yard/YardList.h"

namespace petyard {

/// What festivals have brought.
class Gifts : public petyard::YardList {
    Q_OBJECT
    QML_ANONYMOUS
    /// `giftId`, `picture`, `name`, `status`, `placed`, `spot`.
    Q_PROPERTY(petyard::Rows* all READ all CONSTANT)

public:
    Gifts(const Context& context, const LawnGifts& lawn);

    Rows* all() { return &m_rows; }

    /// Where there is room.
    Q_INVOKABLE void place(const QString& giftId) { attempt(PlaceGift{giftId}); }
    /// To the grass nearest to that point.
    Q_INVOKABLE void move(const QString& giftId, double x, double y) { attempt(PlaceGift{giftId, QPointF(x, y)}); }
    Q_INVOKABLE void putAway(const QString& giftId) { attempt(PutGiftAway{giftId}); }

signals:
    void told(const QString& title, const QString& details, const QString& picture);

private:
    void refresh();

    Rows m_rows{{"giftId", "picture", "name", "status", "placed", "spot"}};
};

} // namespace petyard
