#pragma once

#include "ui/farm/FarmOrders.h"

#include <QRectF>

// Where things are in the farm's painting, in its units, and what pointing at each does.
namespace petyard::plan {

constexpr QRectF coopPen{240, 540, 135, 28};
constexpr QRectF barnPen{425, 540, 270, 30};
constexpr QRectF meadow{200, 670, 500, 100};
constexpr QRectF paddock{850, 725, 250, 95};
constexpr QRectF stableFront{820, 505, 240, 20};
constexpr QRectF porch{720, 680, 70, 50};
constexpr QRectF byTheGate{195, 655, 30, 20};
constexpr QRectF hedges{400, 850, 200, 14};
constexpr QRectF track{400, 632, 300, 10};
constexpr QPointF coopTrough{305, 602};
constexpr QPointF barnTrough{555, 606};
constexpr QPointF bowl{722, 628};
constexpr QPointF well{778, 596};
constexpr QPointF pasture{680, 856};
/// Beyond the painting's edges.
constexpr QPointF downTheRoad{1340, 556};
constexpr QPointF inTheWoods{-90, 720};
constexpr QPointF roadStart{800, 556};
constexpr QPointF indoorTrough{640, 572};

/// Where a building that has a picture of its own stands, and how large it is.
struct Lot {
    QPointF spot;
    QSizeF size;
};

inline const QMap<QString, Lot> lots{{"silo", {{730, 480}, {100, 250}}},      {"stable", {{940, 480}, {250, 190}}},
                                     {"pasture", {pasture, {170, 70}}},       {"paddock", {{975, 760}, {340, 50}}},
                                     {"big-coop", {{376, 476}, {84, 150}}},   {"big-barn", {{530, 252}, {120, 150}}},
                                     {"whisk", {{232, 612}, {52, 60}}},       {"press", {{470, 612}, {56, 70}}},
                                     {"loom", {{650, 614}, {72, 70}}},        {"field", {{178, 772}, {44, 56}}},
                                     {"scarecrow", {{772, 822}, {70, 110}}},  {"bunting", {{530, 376}, {250, 44}}},
                                     {"lamp", {{828, 604}, {36, 130}}},       {"beehives", {{200, 884}, {100, 70}}},
                                     {"pond", {{300, 944}, {190, 76}}},       {"fountain", {{985, 946}, {130, 110}}},
                                     {"windmill", {{1084, 400}, {130, 220}}}, {"statue", {{1100, 940}, {80, 130}}},
                                     {"balloon", {{930, 262}, {110, 160}}}};

/// What the window shows of the farm, beyond what its rules know.
struct Viewpoint {
    std::optional<farm::Spot> inside;
    /// Teams that are back already, and are seen coming in.
    std::vector<farm::Trip> homecomings;
    std::optional<QPointF> rideGoal;
};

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
    /// An icon of what it wants.
    FIELD(QString, badge)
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
    /// The friend on its back.
    FIELD(QString, rider)
    /// The picture of the cart that it pulls.
    FIELD(QString, cart)
    QStringList shownGear{};

    Q_INVOKABLE bool wears(const QString& gear) const { return shownGear.contains(gear); }
};

QList<Prop> propsOf(const farm::Farm& farm, const Viewpoint& viewpoint);

} // namespace petyard::plan
