#include "core/Wardrobe.h"

namespace petyard {

Attire attireOf(const Wardrobe& wardrobe, VisualStyle style, Season season, const QString& outfit)
{
    const StyleFiles& files = style == VisualStyle::Realistic ? wardrobe.realistic : wardrobe.illustrated;
    const QString usual =
        files.sheet.isEmpty() ? wardrobe.illustrated.sheet : files.seasonal.value(season, files.sheet);
    const QString sheet = wardrobe.outfits.value(outfit, usual);
    return {sheet, files.portrait, wardrobe.actionSheets.value(sheet), wardrobe.actions, wardrobe.isPixelArt};
}

} // namespace petyard
