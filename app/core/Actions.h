#pragma once

#include "core/Names.h"

#include <QMap>
#include <QRectF>

// What a manifest's `petyard.actions` says: clips beyond the baseline's, before any pixel is looked at.

namespace petyard {

enum class Facing { Front, Left, Right };

template <>
struct Names<Facing> {
    static constexpr std::array words{"front", "left", "right"};
};

/// A part of a frame that answers a click with a clip of its own.
struct TouchSpot {
    QRectF area;
    bool isRound = false;
    QString clip;

    bool contains(QPointF point) const;

    bool operator==(const TouchSpot&) const = default;
};

/// How a clip is played, whatever its frames are.
struct ClipTraits {
    int weight = 1;      ///< Of a trick, against the others. With 0 it is only played when asked for.
    bool swings = false; ///< Its frames are no sequence: they run from feet swung far left to far right.
    QString then;        ///< What shows once it has played, if it does not loop.
    QList<TouchSpot> touches;

    bool operator==(const ClipTraits&) const = default;
};

struct ClipSound {
    QString file; ///< Empty for none.
    int delayMs = 0;
    double volume = 1;

    bool operator==(const ClipSound&) const = default;
};

struct ClipPlan {
    struct Step {
        int cell = 0; ///< From 0, left to right and then down.
        int ms = 150;
        std::optional<QPointF> anchor; ///< In the cell's pixels, as is `hand`.
        std::optional<QPointF> hand;
        double speed = 0; ///< Forward, in the cell's pixels a second.

        bool operator==(const Step&) const = default;
    };

    QString name;
    QList<Step> steps;
    bool loops = true;
    Facing faces = Facing::Front;
    ClipSound sound;
    ClipTraits traits;

    bool operator==(const ClipPlan&) const = default;
};

struct Actions {
    QSize cell;
    double pointsPerPixel = 1; ///< Unless `isStandalone`, the baseline's, so that both are drawn at one scale.
    QList<ClipPlan> clips;
    QList<QRect> areas;            ///< If not empty, these are the cells.
    bool isStandalone = false;     ///< They are the whole look, and the baseline is for cards and other hosts.
    bool isFromAnimations = false; ///< Codex's key gave them, as cells of the worn sheet.

    /// Where that cell lies in a sheet of that size. Null if the sheet ends before it.
    QRect areaOf(int index, QSize sheet) const;
    /// Text that changes with anything that a look takes from them.
    QString digest() const;

    bool operator==(const Actions&) const = default;
};

} // namespace petyard
