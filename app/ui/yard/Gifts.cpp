#include "ui/yard/Gifts.h"

#include "core/Labels.h"

namespace petyard {
namespace {

/// Of its full width, on the day that it is planted.
constexpr double saplingPart = 0.45;

QString albumPictureOf(const GiftKind& kind)
{
    return (kind.isTree ? "tree-" : "gift-") + kind.id;
}

} // namespace

Gifts::Gifts(const Context& context, const LawnGifts& lawn) : YardList(context), m_lawn(lawn)
{
    for (const auto signal : {&Home::keepsakesChanged, &Home::sceneryChanged})
        connect(&m_home, signal, this, &Gifts::refresh);
    connect(&lawn, &LawnGifts::arrived, this, [this](const GiftKind& kind) {
        emit told(tr("%1: a gift for the yard").arg(kind.festival ? labelOf(*kind.festival) : kind.name),
                  tr("%1. Drag it wherever you like.").arg(kind.name), albumPictureOf(kind));
    });
    connect(&lawn, &LawnGifts::presented, this, &Gifts::announce);
    refresh();
}

void Gifts::announce(const Present& present)
{
    const GiftKind* kind = m_home.catalog().gift(present.gift.kind);
    // A sapling has been announced as a find.
    if (kind == nullptr || kind->isTree)
        return;
    const QString words = present.gift.spot ? tr("%1. Drag it wherever you like.") : tr("%1. It waits under Garden.");
    const QString& giver = present.friendName;
    // It takes the place of the level's own news.
    if (present.level > 0)
        emit told(tr("You and %1 have grown closer").arg(giver),
                  newsOfLevel(present.level, giver) + '\n' + words.arg(kind->name), albumPictureOf(*kind));
    else
        emit told(tr("A present from %1").arg(giver), words.arg(kind->name), albumPictureOf(*kind));
}

QString Gifts::statusOf(const Gift& gift, const GiftKind& kind) const
{
    if (gift.spot && kind.season && !gift.isOnLawn(kind, m_home.scenery()))
        return tr("Back in %1").arg(labelOf(*kind.season).toLower());
    if (kind.festival)
        return gift.year > 0 ? tr("%1, %2").arg(labelOf(*kind.festival)).arg(gift.year) : labelOf(*kind.festival);
    if (kind.isTree)
        return gift.growth(m_home.epochNow()) < 1 ? tr("Still growing") : tr("Fully grown");
    return kind.seatHeight > 0 ? tr("Friends sit on it") : QString();
}

void Gifts::refresh()
{
    QList<QVariantMap> rows;
    const Scenery scenery = m_home.scenery();
    for (const Gift& gift : m_home.keepsakes().gifts) {
        const GiftKind* kind = m_home.catalog().gift(gift.kind);
        if (kind == nullptr)
            continue;
        const double part = kind->isTree ? std::lerp(saplingPart, 1.0, gift.growth(m_home.epochNow())) : 1;
        rows.append({{"giftId", gift.id},
                     {"picture", albumPictureOf(*kind) + (kind->isTree ? '-' + nameOf(scenery.season) : QString())},
                     {"name", kind->name},
                     {"status", statusOf(gift, *kind)},
                     {"placed", gift.spot.has_value()},
                     {"shown", gift.isOnLawn(*kind, scenery)},
                     {"across", kind->width * part},
                     {"seatHeight", kind->seatHeight},
                     {"spot", gift.spot.value_or(QPointF())}});
    }
    m_rows.setRows(rows);
}

} // namespace petyard
