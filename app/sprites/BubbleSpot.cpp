#include "sprites/BubbleSpot.h"

#include <algorithm>
#include <cmath>

namespace petyard {
namespace {

constexpr double bubbleGap = 4;
/// The tail cannot come nearer to a corner.
constexpr double tailMargin = 24;

/// The first free place from `spot` on, upward or downward.
std::optional<QRectF> slid(QRectF spot, bool isUpward, const QRectF& area, const QList<QRectF>& taken)
{
    while (spot.top() >= area.top() && spot.bottom() <= area.bottom()) {
        const auto met = std::ranges::find_if(taken, [&spot](const QRectF& other) { return other.intersects(spot); });
        if (met == taken.end())
            return spot;
        spot.moveTop(isUpward ? std::floor(met->top() - bubbleGap - spot.height())
                              : std::ceil(met->bottom() + bubbleGap));
    }
    return std::nullopt;
}

} // namespace

std::optional<QRectF> bubbleSpot(const QRectF& speaker, QSizeF size, const QRectF& area, const QList<QRectF>& taken)
{
    const auto inside = [&](double left) {
        return std::max(std::min(std::round(left), area.right() - size.width()), area.left());
    };
    const double wishedLeft = inside(speaker.center().x() - size.width() / 2);
    const double above = std::round(speaker.top() - bubbleGap - size.height());
    const double below = std::round(speaker.bottom() + bubbleGap);

    QList<double> lefts{wishedLeft, inside(speaker.center().x() - tailMargin),
                        inside(speaker.center().x() + tailMargin - size.width())};
    for (const QRectF& other : taken)
        lefts << inside(other.left() - bubbleGap - size.width()) << inside(other.right() + bubbleGap);

    const auto costOf = [&](const QRectF& spot) {
        const double aside = std::abs(spot.left() - wishedLeft);
        const double outOfReach = std::max(0.0, aside - size.width() / 2 + tailMargin);
        const double apart =
            spot.top() >= below ? spot.top() - below + 3 * size.height() : std::abs(above - spot.top());
        return aside / 4 + 3 * outOfReach + apart + (spot.intersects(speaker) ? 1000 : 0);
    };
    std::optional<QRectF> best;
    for (const double left : std::as_const(lefts)) {
        // Over the speaker is the last resort of a small window.
        for (const auto& [top, isUpward] : {std::pair(above, true), {below, false}, {area.top(), false}}) {
            const std::optional<QRectF> spot = slid({QPointF(left, top), size}, isUpward, area, taken);
            if (spot && (!best || costOf(*spot) < costOf(*best)))
                best = spot;
        }
        if (best && costOf(*best) == 0)
            break;
    }
    // One that is taller than the view shows its beginning.
    return best || !taken.isEmpty() ? best : QRectF(QPointF(wishedLeft, area.top()), size);
}

} // namespace petyard
