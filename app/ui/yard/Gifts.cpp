#include "ui/yard/Gifts.h"

#include "ui/yard/Outdoors.h"

namespace petyard {

Gifts::Gifts(const Context& context, const LawnGifts& lawn) : YardList(context)
{
    connect(&m_home, &Home::keepsakesChanged, this, &Gifts::refresh);
    connect(&lawn, &LawnGifts::arrived, this, [this](const GiftKind& kind) {
        emit told(tr("%1: a gift for the yard").arg(labelOf(kind.festival)),
                  tr("%1. Drag it wherever you like.").arg(kind.name), "gift-" + kind.id);
    });
    refresh();
}

void Gifts::refresh()
{
    QList<QVariantMap> rows;
    for (const Gift& gift : m_home.keepsakes().gifts) {
        if (const GiftKind* kind = m_home.catalog().gift(gift.kind)) {
            const QString festival = labelOf(kind->festival);
            rows.append({{"giftId", gift.id},
                         {"picture", "gift-" + kind->id},
                         {"name", kind->name},
                         {"status", gift.year > 0 ? tr("%1, %2").arg(festival).arg(gift.year) : festival},
                         {"placed", gift.spot.has_value()},
                         {"spot", gift.spot.value_or(QPointF())}});
        }
    }
    m_rows.setRows(rows);
}

} // namespace petyard
