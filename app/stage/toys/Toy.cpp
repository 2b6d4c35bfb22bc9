#include "stage/toys/Toy.h"

namespace petyard {

QRectF Toy::body() const
{
    // In points, as `art/things/toys.py` draws them.
    constexpr std::array sizes{QSizeF(44, 44), QSizeF(80, 82), QSizeF(176, 46), QSizeF(208, 114)};
    const QSizeF size = sizes.at(static_cast<size_t>(kind)) * scale;
    return {QPointF(-size.width() / 2, -size.height()), size};
}

QPointF Toy::groundBelow(QPointF point) const
{
    QRectF tall = body();
    tall.setTop(std::min(tall.top(), -headroom));
    if (!ground->hasGravity())
        return ground->landing({point, body(), {}});
    // So tall a body may reach into the monitor above, and be stood there.
    const double y = ground->landing({point, tall, {}}).y();
    return y >= point.y() - 1 ? QPointF(point.x(), y) : ground->landing({point, body(), {}});
}

void Toy::launch(QPointF along, double upward, Millis now)
{
    state = State::Moving;
    velocity = ground->hasGravity() ? QPointF(along.x(), -upward) : along;
    rise = upward;
    movedAt = now;
}

void Toy::drop(QPointF along, double upward, Millis now)
{
    if (!ground->hasGravity()) {
        const QPointF grass = groundBelow(spot);
        height = std::max(0.0, grass.y() - base().y());
        spot = grass;
    }
    launch(along, upward, now);
}

} // namespace petyard
