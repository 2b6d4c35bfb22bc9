#pragma once

#include <QStringList>

/// The clips that behaviours ask for. Any other name is a trick.
namespace petyard::clips {

// The nine states, which every look has.
inline const QString idle = "idle";
inline const QString walkRight = "running-right";
inline const QString walkLeft = "running-left";
inline const QString waving = "waving";
inline const QString jumping = "jumping";
inline const QString failed = "failed";
inline const QString waiting = "waiting";
/// The format's word for being busy at a task. It is no walk.
inline const QString working = "running";
inline const QString review = "review";

/// Sixteen frames, clockwise from straight up.
inline const QString gazes = "gazes";
/// Whichever of the two walks goes the right way.
inline const QString walk = "walk";

inline const QString sit = "sit";
inline const QString perch = "perch";
inline const QString lie = "lie";
inline const QString sleep = "sleep";
inline const QString stretch = "stretch";
inline const QString run = "run";
inline const QString carried = "carried";
/// In a hand that has been still for a while.
inline const QString struggle = "struggle";
inline const QString fall = "fall";
inline const QString land = "land";
inline const QString climb = "climb";
inline const QString hang = "hang";
inline const QString eat = "eat";
inline const QString petted = "petted";
inline const QString play = "play";
inline const QString dance = "dance";
inline const QString hold = "hold";
inline const QString poked = "poked";
inline const QString sulk = "sulk";
/// Against the side of the screen.
inline const QString lean = "lean";

} // namespace petyard::clips
