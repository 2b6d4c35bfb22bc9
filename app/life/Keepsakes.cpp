#include "life/Keepsakes.h"

namespace petyard {

double Gift::growth(Millis now) const
{
    constexpr double daysToGrow = 7;
    const Millis days = plantedAt > 0 ? (now - plantedAt) / (24 * hourMs) : 0;
    return std::clamp(static_cast<double>(days) / daysToGrow, 0.0, 1.0);
}

bool Gift::isOnLawn(const GiftKind& what, const Scenery& scenery) const
{
    return spot && (what.season.value_or(scenery.season) == scenery.season ||
                    (what.festival && what.festival == scenery.festival));
}

const Gift* Keepsakes::gift(const QString& id) const
{
    const auto found = std::ranges::find(gifts, id, &Gift::id);
    return found == gifts.end() ? nullptr : &*found;
}

const Surprise* Keepsakes::waiting(Surprise::Kind kind) const
{
    const auto found =
        std::ranges::find_if(surprises, [kind](const Surprise& each) { return each.kind == kind && !each.isDone; });
    return found == surprises.end() ? nullptr : &*found;
}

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
    const auto kind = std::ranges::find(catalog.gifts(), std::optional(festival), &GiftKind::festival);
    if (kind == catalog.gifts().end())
        return nullptr;
    QList<int> years;
    for (const Gift& gift : gifts) {
        if (gift.kind == kind->id)
            years.append(gift.year);
    }
    // Turning the clock back a year brings no gift. One from further ahead was a wrong clock's.
    return years.contains(year) || years.endsWith(year + 1) ? nullptr : &*kind;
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
