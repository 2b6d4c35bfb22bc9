#include "core/Wardrobe.h"

namespace petyard {

Look lookOf(const Wardrobe& wardrobe, VisualStyle style, Season season)
{
    const StyleFiles& files = style == VisualStyle::Realistic ? wardrobe.realistic : wardrobe.illustrated;
    if (files.sheet.isEmpty())
        return {wardrobe.illustrated.sheet, files.portrait};
    return {files.seasonal.value(season, files.sheet), files.portrait};
}

} // namespace petyard
