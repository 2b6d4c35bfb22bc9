#pragma once

#include "stage/Stage.h"

namespace petyard {

/// The left button on a friend, in any view: a click pats its head or pokes its body, a drag carries, and a press
/// catches one in flight. Positions are the ground's.
class Grip {
public:
    Grip(Stage& stage, const Actor& actor, QPointF position);

    void moveTo(QPointF position);
    /// Moves the friend by a key, which has no hand to hang from.
    static void nudge(Stage& stage, const Actor& actor, QPointF step);
    void release();
    /// Puts the friend down if it is held, and never pats it.
    void cancel();

private:
    Stage& m_stage;
    QString m_id;
    QPointF m_pressedAt;
    QPointF m_feetAtPress;
    bool m_carries = false;
    QString m_reaction; ///< The clip that its pet gives for that spot.
    bool m_isOnHead = false;
};

} // namespace petyard
