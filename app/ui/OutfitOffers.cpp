#include "ui/OutfitOffers.h"

#include "core/Text.h"

namespace petyard {

OutfitOffers outfitOffers(const Friend& pal, const Wardrobe& wardrobe)
{
    const QMap<Season, QString>& seasonal =
        (pal.visualStyle == VisualStyle::Realistic ? wardrobe.realistic : wardrobe.illustrated).seasonal;
    const QStringList seasonLabels{Text::tr("Spring"), Text::tr("Summer"), Text::tr("Autumn"), Text::tr("Winter")};
    OutfitOffers offers{{autoWord}, {}, pal.outfit.isEmpty() ? autoWord : pal.outfit};
    offers.labels << (seasonal.isEmpty() ? Text::tr("Everyday") : Text::tr("By season"));

    QStringList plainSeasons = namesOf<Season>();
    for (const auto& [season, sheet] : seasonal.asKeyValueRange()) {
        plainSeasons.removeOne(nameOf(season));
        offers.values << nameOf(season);
        offers.labels << seasonLabels.at(static_cast<qsizetype>(season));
    }
    if (!seasonal.isEmpty() && !plainSeasons.isEmpty()) {
        offers.values.insert(1, plainSeasons.first());
        offers.labels.insert(1, Text::tr("Everyday"));
    }
    if (plainSeasons.contains(pal.outfit))
        offers.chosen = seasonal.isEmpty() ? autoWord : plainSeasons.first();

    offers.values << wardrobe.outfits.keys();
    offers.labels << wardrobe.outfits.keys();
    return offers;
}

} // namespace petyard
