#pragma once

#include "home/Home.h"
#include "stage/Stage.h"

namespace petyard {

/// What the yard gets by being seen: its first flowers, and each festival's gift. It also finds gifts room on the lawn.
class LawnGifts : public QObject {
    Q_OBJECT

public:
    LawnGifts(Home& home, Stage& stage);

    /// The grass nearest to `wish`, or with none, somewhere out of the way.
    QPointF spotFor(std::optional<QPointF> wish) const;

signals:
    void arrived(const petyard::GiftKind& kind);

private:
    void receive();
    QList<QRectF> placedBodies() const;

    Home& m_home;
    Stage& m_stage;
};

} // namespace petyard
