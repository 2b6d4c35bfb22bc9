#include "core/Friend.h"

namespace petyard {

Attire attireOf(const Friend& pal, const Pet& pet, Season season)
{
    Attire attire = attireOf(pet.wardrobe, pal.visualStyle, fromName<Season>(pal.outfit).value_or(season), pal.outfit);
    attire.isPixelArt = pal.pixelArt ? pal.pixelArt : attire.isPixelArt;
    return attire;
}

Temper temperOf(const Friend& pal, const Pet& pet)
{
    return pal.chosenTemper.value_or(temperOf(pet));
}

} // namespace petyard
