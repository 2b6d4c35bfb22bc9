#pragma once

#include "farm/Farm.h"

#include <QRectF>
#include <QVariant>

// Where things are in the farm's painting, in its units, and what pointing at each does.
namespace petyard::plan {

constexpr QRectF coopPen{245, 532, 125, 36};
constexpr QRectF barnPen{435, 528, 245, 44};
constexpr QRectF meadow{220, 670, 470, 130};
constexpr QRectF paddock{860, 725, 230, 95};
constexpr QRectF stableFront{860, 505, 150, 25};
constexpr QRectF porch{720, 700, 70, 50};
constexpr QRectF byTheGate{205, 630, 35, 20};
constexpr QRectF roadEnd{1085, 480, 20, 14};
constexpr QRectF hedges{230, 820, 300, 30};
constexpr QRectF track{400, 625, 300, 12};
constexpr QPointF coopTrough{305, 602};
constexpr QPointF barnTrough{555, 606};
constexpr QPointF bowl{722, 628};
constexpr QPointF well{778, 596};
constexpr QPointF pasture{680, 856};

inline QPointF patchAt(const farm::Farm& farm, int patch)
{
    const int row = patch / farm.rules->grass.columns;
    // A little off the grid, so that the meadow does not look planted.
    return {214.0 + 62 * (patch % farm.rules->grass.columns) + 20 * (row % 2) + patch * 7 % 23,
            664.0 + 42 * row + patch * 11 % 17};
}

/// What a click does: `act` or `propose` with the words of a command, or `page` with a page and whom it shows.
inline QVariantMap use(const QString& label, const QString& how, const QStringList& words)
{
    return {{"label", label}, {"how", how}, {"words", words}};
}

/// Buildings, troughs, grass and the like: an id, a spot, a size, a picture and a use.
QVariantList propsOf(const farm::Farm& farm);

} // namespace petyard::plan
