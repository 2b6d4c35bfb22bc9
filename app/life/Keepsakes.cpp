#include "life/Keepsakes.h"

namespace petyard {

bool Keepsakes::markOnce(const QString& mark)
{
    const bool isNew = !marks.contains(mark);
    marks.insert(mark);
    return isNew;
}

AlbumEntry Keepsakes::record(const Species& species, double length, Millis now)
{
    AlbumEntry& entry = album[{species.chapter, species.id}];
    return std::exchange(entry,
                         {entry.count + 1, std::max(entry.best, length), entry.count == 0 ? now : entry.firstAt});
}

const GiftKind* Keepsakes::giftDue(const Catalog& catalog, Festival festival, int year) const
{
    const auto kind = std::ranges::find(catalog.gifts(), festival, &GiftKind::festival);
    if (kind == catalog.gifts().end())
        return nullptr;
    const bool hasCome =
        std::ranges::any_of(gifts, [&](const Gift& gift) { return gift.kind == kind->id && gift.year >= year; });
    return hasCome ? nullptr : &*kind;
}

std::optional<int> Keepsakes::freePlot() const
{
    for (int plot = 0; plot < plots; ++plot) {
        if (!plants.contains(plot))
            return plot;
    }
    return std::nullopt;
}

} // namespace petyard
