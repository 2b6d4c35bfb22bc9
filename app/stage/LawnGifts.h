#pragma once

#include "home/Home.h"
#include "life/Surprises.h"
#include "stage/Stage.h"

namespace petyard {

/// What the yard gets by being seen: its first flowers, each festival's gift, and the presents that have been earned.
/// It also finds gifts room on the lawn.
class LawnGifts : public QObject {
    Q_OBJECT

public:
    LawnGifts(Home& home, Stage& stage);

    /// The grass nearest to `wish`, or with none, somewhere out of the way.
    QPointF spotFor(const QString& kind, std::optional<QPointF> wish) const;

    /// Where a find is buried, or a visitor sits.
    QPointF spotOf(const Surprise& surprise) const;

signals:
    void arrived(const petyard::GiftKind& kind);
    void presented(const petyard::Present& present);

private:
    void receive();
    void keepClear();
    QList<QRectF> placedBodies() const;

    Home& m_home;
    Stage& m_stage;
};

} // namespace petyard
