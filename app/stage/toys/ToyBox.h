#pragma once

#include "stage/Ground.h"

#include <QObject>

namespace petyard {

class Stage;

/// The toys that are out, in the yard and on the desktop.
class ToyBox : public QObject {
    Q_OBJECT

public:
    explicit ToyBox(Stage& stage) : m_stage(stage) {}

    /// Before the actors' steps. Gives the time of its next change.
    Millis step(Millis /*now*/) { return never; }
    /// After a ground or the manners have changed.
    void findFooting() {}
    /// What lies there for friends to stay clear of.
    QList<QRectF> bodiesOn(const Ground& /*ground*/) const { return {}; }

signals:
    /// `strength` is from 0 to 1.
    void bounced(double strength);

protected:
    Stage& m_stage;
};

} // namespace petyard
