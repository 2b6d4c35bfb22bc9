#pragma once

#include "ui/yard/YardPart.h"

namespace petyard {

/// One friend on the jetty, for as long as the user likes. A bite that is missed costs nothing: another comes.
class Fishing : public petyard::YardPart {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    /// The float is on the water.
    Q_PROPERTY(bool cast READ isCast NOTIFY changed)
    Q_PROPERTY(bool biting READ isBiting NOTIFY changed)
    Q_PROPERTY(QPointF spot READ spot CONSTANT)

public:
    using YardPart::YardPart;

    bool isActive() const { return m_phase != Phase::None; }
    bool isCast() const { return m_phase == Phase::Waiting || isBiting(); }
    bool isBiting() const { return m_phase == Phase::Biting; }
    QPointF spot() const { return m_stage.lawn().landmarks().fishingFloat; }

    Q_INVOKABLE void start(const QString& friendId);
    Q_INVOKABLE void reelIn();
    Q_INVOKABLE void stop();

protected:
    void follow() override;

private:
    enum class Phase { None, Going, Waiting, Biting };

    void enter(Phase phase);

    QString m_angler;
    Phase m_phase = Phase::None;
    Millis m_until = never;
    Millis m_mayStopAt = 0;
};

} // namespace petyard
