#pragma once

#include "core/Look.h"
#include "sprites/Warp.h"
#include "stage/Ground.h"

namespace petyard {

/// One breath of a sleeper.
constexpr Millis snoreMs = 40 * tickMs;

enum class Prop { None, Rod, Net, Can, Umbrella };

template <>
struct Names<Prop> {
    static constexpr std::array words{"", "rod", "net", "can", "umbrella"};
};

/// What a view shows of an actor, in the ground's units.
struct Pose {
    QPointF feet;
    QPointF anchorOffset; ///< From the feet to where the frame's anchor goes.
    QRectF box;           ///< Around the figure, relative to the feet. It holds still while a clip plays.
    QString clip;         ///< The one that the frame is from.
    qsizetype frameIndex = 0;
    Frame frame; ///< In points, and mirrored if need be.
    bool isMirrored = false;
    bool facesLeft = false;
    double cheer = 1; ///< From 0 to 1 while the joy of a pat lasts, and otherwise 1.
    int gain = 0;     ///< The closeness that goes up with the heart.
    QString trophy;   ///< A picture of `things/` that it holds up.
    bool isIndoors = false;
    int snores = 0;  ///< How many of the three z's show.
    double sway = 0; ///< How far the swing has carried its feet from the seat's rest.
    Warp warp;
    Prop prop = Prop::None;
    bool isAtDesk = false;
    bool isFaint = false; ///< It is in the way, and may not walk out of it.

    bool operator==(const Pose&) const = default;
};

/// What a behaviour moves and poses.
struct Body {
    /// What lasts only as long as the behaviour that set it.
    struct Touches {
        std::optional<qsizetype> heldFrame;
        std::optional<QPointF> gaze; ///< A direction. It shows only in place of idle.
        QPointF anchorOffset;
        double sway = 0;
        Warp warp;
        bool snores = false;
        bool isIndoors = false;
        bool isAtDesk = false;
    };

    /// From its first frame.
    void play(const QString& name, Millis now);
    /// Without a hitch, if it is playing already.
    void keepPlaying(const QString& name, Millis now);

    /// Its pose at `now`, and when that next changes. `scale` is ground units per point.
    std::pair<Pose, Millis> pose(const Look& look, double scale, Millis now, bool isStill) const;

    QPointF feet;
    std::optional<QPointF> stepDown; ///< While it is on a seat: the grass that it hopped up from.
    double lift = 0;                 ///< How far a cushion holds it above its feet. Unlike a touch, it outlasts a pat.
    bool facesLeft = false;
    QString clip = clips::idle; ///< As asked for, before any fallback.
    Millis clipSince = 0;
    Touches touches;
    std::optional<Millis> cheeredAt;
    int gain = 0;
    Millis gainedAt = 0;
    QString trophy;
    Millis trophyUntil = 0;
};

} // namespace petyard
