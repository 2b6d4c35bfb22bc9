#pragma once

#include "ui/farm/FarmOrders.h"

#include <QRectF>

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

/// What a click does: it shows a page, or else gives an order. With no label, nothing.
struct Use {
    Q_GADGET
    QML_VALUE_TYPE(farmUse)

public:
    FIELD(QString, label)
    FIELD(petyard::FarmOrder, order)
    FIELD(QString, page)
    FIELD(QString, subject)
};

inline Use showing(const QString& label, const QString& page, const QString& subject = {})
{
    return {.label = label, .page = page, .subject = subject};
}

/// A building, a trough, a patch of grass or the like.
struct Prop {
    Q_GADGET
    QML_VALUE_TYPE(farmProp)

public:
    FIELD(QString, id)
    /// Empty if it is a part of the painting.
    FIELD(QString, picture)
    FIELD(QPointF, spot)
    FIELD(QSizeF, size)
    FIELD(petyard::plan::Use, use)
    /// The guide asks for it.
    FIELD(bool, pointed)
    FIELD(bool, isGrass)
};

/// An animal or a friend.
struct Resident {
    Q_GADGET
    QML_VALUE_TYPE(farmResident)

public:
    FIELD(petyard::plan::Use, use)
    /// An icon of what it wants.
    FIELD(QString, badge)
    FIELD(QString, held)
    FIELD(bool, pointed)
    FIELD(QString, id)
    FIELD(double, across)
    FIELD(bool, isFriend)
    QStringList shownGear{};

    Q_INVOKABLE bool wears(const QString& gear) const { return shownGear.contains(gear); }
};

QList<Prop> propsOf(const farm::Farm& farm);

} // namespace petyard::plan
