#include "core/Actions.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

#include <cmath>

namespace petyard {

bool TouchSpot::contains(QPointF point) const
{
    const QPointF off = point - area.center();
    return isRound ? std::hypot(off.x() / area.width(), off.y() / area.height()) <= 0.5 : area.contains(point);
}

QRect Actions::areaOf(int index, QSize sheet) const
{
    if (!areas.isEmpty())
        return QRect({}, sheet).contains(areas.value(index)) ? areas.value(index) : QRect();
    const int columns = cell.isEmpty() ? 0 : sheet.width() / cell.width();
    if (columns == 0 || index < 0 || index / columns >= sheet.height() / cell.height())
        return {};
    return {QPoint(index % columns * cell.width(), index / columns * cell.height()), cell};
}

QString Actions::digest() const
{
    constexpr QPointF none(-1, -1);
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << cell << pointsPerPixel << areas << isStandalone;
    for (const ClipPlan& clip : clips) {
        out << clip.name << clip.loops << clip.faces << clip.traits.weight << clip.traits.swings << clip.traits.then;
        for (const TouchSpot& spot : clip.traits.touches)
            out << spot.area << spot.isRound << spot.clip;
        for (const ClipPlan::Step& step : clip.steps)
            out << step.cell << step.ms << step.anchor.value_or(none) << step.hand.value_or(none) << step.speed;
    }
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

} // namespace petyard
