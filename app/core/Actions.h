#pragma once

#include "core/Names.h"

#include <QMap>
#include <QPointF>
#include <QSize>

// What a manifest's `petyard.actions` says: clips beyond the baseline's, before any pixel is looked at.

namespace petyard {

enum class Facing { Front, Left, Right };

template <>
struct Names<Facing> {
    static constexpr std::array words{"front", "left", "right"};
};

struct ClipPlan {
    struct Step {
        int cell = 0; ///< From 0, left to right and then down.
        int ms = 150;
        std::optional<QPointF> anchor; ///< In the cell's pixels, as is `hand`.
        std::optional<QPointF> hand;

        bool operator==(const Step&) const = default;
    };

    QString name;
    QList<Step> steps;
    bool loops = true;
    Facing faces = Facing::Front;
    QString sound; ///< A file, or empty.

    bool operator==(const ClipPlan&) const = default;
};

struct Actions {
    QSize cell;
    double pointsPerPixel = 1; ///< That of the baseline sheet, so that both are drawn at one scale.
    QList<ClipPlan> clips;

    bool operator==(const Actions&) const = default;
};

} // namespace petyard
