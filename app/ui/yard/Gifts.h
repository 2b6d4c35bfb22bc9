#pragma once

#include "home/YardActions.h"
#include "stage/LawnGifts.h"
#include "ui/yard/Rows.h"

namespace petyard {

/// What festivals have brought.
class Gifts : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    /// `giftId`, `picture`, `name`, `status`, `placed`, `spot`.
    Q_PROPERTY(petyard::Rows* all READ all CONSTANT)

public:
    Gifts(Home& home, const LawnGifts& lawn);

    Rows* all() { return &m_rows; }

    /// Where there is room.
    Q_INVOKABLE void place(const QString& giftId) { succeeded(yard::placeGift(m_home, giftId, m_lawn.spotFor({}))); }
    /// To the grass nearest to that point.
    Q_INVOKABLE void move(const QString& giftId, double x, double y);
    Q_INVOKABLE void putAway(const QString& giftId) { succeeded(yard::placeGift(m_home, giftId, {})); }

signals:
    void told(const QString& title, const QString& details, const QString& picture);
    void failed(const QString& message);

private:
    void refresh();
    void succeeded(const Status& s)
    {
        if (!s)
            emit failed(s.error().message);
    }

    Home& m_home;
    const LawnGifts& m_lawn;
    Rows m_rows{{"giftId", "picture", "name", "status", "placed", "spot"}};
};

} // namespace petyard
