#include "ui/yard/Gifts.h"

#include "ui/yard/Outdoors.h"

namespace petyard {
namespace {

constexpr QRectF giftsRoom(-40, -90, 80, 90);

} // namespace

Gifts::Gifts(Home& home, Stage& stage) : YardPart(home, stage)
{
    connect(&home, &Home::keepsakesChanged, this, &Gifts::refresh);
    // Queued, since the view is set in the middle of a window's layout.
    connect(&stage, &Stage::yardViewChanged, this, &Gifts::receive, Qt::QueuedConnection);
    connect(&stage, &Stage::castChanged, this, &Gifts::receive, Qt::QueuedConnection);
    connect(&home, &Home::sceneryChanged, this, &Gifts::receive, Qt::QueuedConnection);
    refresh();
}

void Gifts::move(const QString& giftId, double x, double y)
{
    succeeded(yard::placeGift(m_home, giftId, m_stage.lawn().landing({{x, y}, giftsRoom, {}})));
}

void Gifts::receive()
{
    // Not in an empty yard, whose welcome it would cover.
    const GiftKind* due = m_stage.lawn().isShown() && !m_stage.actors().empty() ? yard::giftDue(m_home) : nullptr;
    if (due != nullptr && succeeded(yard::receiveGift(m_home, *due, freeSpot())))
        emit told(tr("%1: a gift for the yard").arg(labelOf(due->festival)),
                  tr("%1. Drag it wherever you like.").arg(due->name), "gift-" + due->id);
}

void Gifts::refresh()
{
    m_stage.setLawnOrnaments(placedBodies());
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

QList<QRectF> Gifts::placedBodies() const
{
    QList<QRectF> bodies;
    for (const Gift& gift : m_home.keepsakes().gifts) {
        if (gift.spot)
            bodies.append(giftsRoom.translated(*gift.spot));
    }
    return bodies;
}

QPointF Gifts::freeSpot() const
{
    const Footprint gift{{}, giftsRoom, placedBodies()};
    // In front of the bed, away from the shelters and from where the pastimes are.
    const Lawn& lawn = m_stage.lawn();
    return lawn.bestSpotNear(gift, {lawn.landmarks().plots.value(0).x(), lawn.view().bottom() - 40});
}

} // namespace petyard
