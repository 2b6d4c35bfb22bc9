#include "stage/Landmarks.h"

#include <QJsonArray>

namespace petyard {
namespace {

QPointF pointFrom(const QJsonValue& value)
{
    return {value[0].toDouble(), value[1].toDouble()};
}

QRectF rectFrom(const QJsonValue& value)
{
    return {pointFrom(value), QSizeF(value[2].toDouble(), value[3].toDouble())};
}

} // namespace

Landmarks Landmarks::from(const QJsonDocument& json)
{
    const auto perchFrom = [](const QJsonValue& value) {
        return Perch{pointFrom(value["step"]), pointFrom(value["seat"])};
    };
    return {.plots = pointsFrom(json["plots"]),
            .bed = pointFrom(json["bed"]),
            .jetty = perchFrom(json["jetty"]),
            .fishingFloat = pointFrom(json["jetty"]["float"]),
            .pond = rectFrom(json["pond"]),
            .swing = perchFrom(json["swing"]),
            .swingBox = rectFrom(json["swing"]["box"]),
            .shelters = pointsFrom(json["shelters"]),
            .door = pointFrom(json["door"]),
            .gate = pointFrom(json["gate"]),
            .mailbox = pointFrom(json["mailbox"]),
            .mounds = pointsFrom(json["mounds"]),
            .visitor = pointFrom(json["visitor"]),
            .eveningTint = QColor(json["tints"]["evening"].toString()),
            .nightTint = QColor(json["tints"]["night"].toString())};
}

QList<QPointF> pointsFrom(const QJsonValue& value)
{
    QList<QPointF> points;
    const QJsonArray entries = value.toArray();
    for (const QJsonValue entry : entries)
        points.append(pointFrom(entry));
    return points;
}

} // namespace petyard
