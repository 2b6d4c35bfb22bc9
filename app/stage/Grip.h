#pragma once

#include "stage/Stage.h"

namespace petyard {

/// The left button on a friend, in any view: a click pats, a drag carries, and a press catches one in flight.
/// Positions are in the ground's units, from any origin that holds still.
class Grip {
public:
    Grip(Stage& stage, const Actor& actor, QPointF position);

    void moveTo(QPointF position);
    void release();
    /// Puts the friend down if it is held, and never pats it.
    void cancel();

private:
    Stage& m_stage;
    QString m_id;
    QPointF m_pressedAt;
    QPointF m_feetAtPress;
    bool m_carries = false;
};

} // namespace petyard
