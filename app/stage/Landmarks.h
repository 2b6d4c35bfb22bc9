#pragma once

#include <QColor>
#include <QJsonDocument>
#include <QList>
#include <QRectF>

namespace petyard {

/// Where things are in the painting, in its units. `lawn.json` is rendered with it.
struct Landmarks {
    struct Perch {
        QPointF step; ///< On the grass.
        QPointF seat;
    };

    static Landmarks from(const QJsonDocument& json);

    QList<QPointF> plots;
    QPointF bed;
    Perch jetty;
    QPointF fishingFloat;
    QRectF pond;
    Perch swing;
    QRectF swingBox;
    QList<QPointF> shelters;
    QPointF door; ///< The grass before the cottage's.
    QPointF gate; ///< The same for the gate.
    QPointF mailbox;
    QList<QPointF> mounds;
    QPointF visitor;
    QColor eveningTint;
    QColor nightTint;
};

QList<QPointF> pointsFrom(const QJsonValue& value);

} // namespace petyard
