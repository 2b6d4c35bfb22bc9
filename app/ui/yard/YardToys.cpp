#include "ui/yard/YardToys.h"

namespace petyard {
namespace {

QList<QVariantMap> rowsOfOffers(const QList<ToyOffer>& offers)
{
    QList<QVariantMap> rows;
    for (const ToyOffer& offer : offers)
        rows.append({{"name", offer.name}, {"label", offer.label}, {"picture", offer.picture}});
    return rows;
}

} // namespace

YardToys::YardToys(const Home& home, ToyBox& toys) : m_toys(toys)
{
    m_kinds.setRows(rowsOfOffers(toyOffers()));
    const auto listSnacks = [this, &home] { m_snacks.setRows(rowsOfOffers(snackOffers(home.keepsakes()))); };
    listSnacks();
    connect(&home, &Home::keepsakesChanged, this, listSnacks);
    connect(&toys, &ToyBox::picturesChanged, this, &YardToys::refresh);
}

void YardToys::refresh()
{
    QList<QVariantMap> rows;
    for (const ToyPicture& shown : m_toys.pictures()) {
        if (shown.place != Place::Yard)
            continue;
        const QVariantMap kind = shown.handle ? m_kinds.allRows()[static_cast<int>(*shown.handle)] : QVariantMap();
        rows.append({{"key", shown.key},
                     {"picture", shown.name},
                     {"area", shown.area},
                     {"depth", shown.depth},
                     {"kind", kind["name"].toString()},
                     {"label", kind["label"].toString()}});
    }
    m_pictures.setRows(rows);
    emit changed();
}

} // namespace petyard
