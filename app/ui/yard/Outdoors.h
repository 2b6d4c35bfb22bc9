#pragma once

#include "core/Labels.h"
#include "home/Home.h"
#include "stage/Stage.h"

#include <QQmlEngine>

namespace petyard {

/// The yard's light, weather and festival, and the time by which its small things move.
class Outdoors : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QString season READ season NOTIFY changed)
    Q_PROPERTY(QString timeOfDay READ timeOfDay NOTIFY changed)
    Q_PROPERTY(QString weather READ weather NOTIFY changed)
    /// Empty on most days.
    Q_PROPERTY(QString festival READ festival NOTIFY changed)
    Q_PROPERTY(QString festivalName READ festivalName NOTIFY changed)
    /// Such as "Summer day".
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// What friends and things are multiplied by.
    Q_PROPERTY(QColor tint READ tint NOTIFY changed)
    /// Seconds, in steps of `weatherStepMs`. It moves on with friends' frames, and by itself only in rain and snow.
    /// With reduced motion it stands still.
    Q_PROPERTY(double time MEMBER m_time NOTIFY moved)
    /// The same in steps of a third of a second, for what need not be smooth.
    Q_PROPERTY(double slowTime MEMBER m_slowTime NOTIFY movedSlowly)
    /// How far the swing's seat is from its rest.
    Q_PROPERTY(double sway MEMBER m_sway NOTIFY swayed)
    Q_PROPERTY(QRectF swingBox READ swingBox CONSTANT)
    Q_PROPERTY(QPointF swingSeat READ swingSeat CONSTANT)
    Q_PROPERTY(QRectF pond READ pond CONSTANT)

public:
    Outdoors(Home& home, Stage& stage);

    QString season() const { return nameOf(m_scenery.season); }
    /// The painting's light, which at dawn is the evening's.
    QString timeOfDay() const { return nameOf(m_scenery.light()); }
    QString weather() const { return nameOf(m_scenery.weather); }
    QString festival() const { return m_scenery.festival ? nameOf(*m_scenery.festival) : QString(); }
    QString festivalName() const;
    QString title() const;
    QColor tint() const;
    QRectF swingBox() const { return m_stage.lawn().landmarks().swingBox; }
    QPointF swingSeat() const { return m_stage.lawn().landmarks().swing.seat; }
    QRectF pond() const { return m_stage.lawn().landmarks().pond; }

signals:
    void changed();
    void moved();
    void movedSlowly();
    void swayed();

private:
    void follow();

    Home& m_home;
    Stage& m_stage;
    Scenery m_scenery;
    double m_time = 0;
    double m_slowTime = 0;
    double m_sway = 0;
};

} // namespace petyard
