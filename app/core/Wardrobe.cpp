#include "core/Wardrobe.h"

namespace petyard {

Attire attireOf(const Wardrobe& wardrobe, VisualStyle style, Season season)
{
    const StyleFiles& files = style == VisualStyle::Realistic ? wardrobe.realistic : wardrobe.illustrated;
    const QString sheet =
        files.sheet.isEmpty() ? wardrobe.illustrated.sheet : files.seasonal.value(season, files.sheet);
    return {sheet, files.portrait, wardrobe.actionSheets.value(sheet), wardrobe.actions, wardrobe.isPixelArt};
}

} // namespace petyard
