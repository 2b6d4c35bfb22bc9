#include "stage/Lawn.h"

#include "core/Folders.h"
#include "petfile/Files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace petyard {
namespace {

constexpr double walkProbeSpacing = 1;
constexpr int strollTries = 24;
/// Of the smaller of two friends.
constexpr double mostOverlap = 0.3;
constexpr double shortestStroll = 50;
constexpr double longestStroll = 260;
/// Walks are drawn from the side, so they stay nearer level than this.
constexpr double steepestStroll = 0.6;

/// 0 with room to spare, growing by up to 1 for each friend that one at `spot` would hide or be hidden by.
double crowding(const Footprint& who, QPointF spot)
{
    // A thin friend needs room for its name tag too.
    const QSizeF room = 1.4 * who.body.size().expandedTo(who.body.size().transposed() * 0.85);
    double sum = 0;
    for (const QRectF& other : who.others) {
        const QPointF gap = QPointF(other.center().x(), other.bottom()) - spot;
        sum += std::max(0.0, 1 - std::hypot(gap.x() / room.width(), gap.y() / room.height()));
    }
    return sum;
}

} // namespace

Result<Lawn> Lawn::load(const QString& path)
{
    const Checked<QByteArray> bytes = readFile(path, mebibyte);
    const QJsonDocument json = QJsonDocument::fromJson(bytes ? *bytes : QByteArray());
    Lawn lawn;
    lawn.m_paintingSize = {json["size"][0].toDouble(), json["size"][1].toDouble()};
    lawn.m_outline = pointsFrom(json["lawn"]);
    lawn.m_landmarks = Landmarks::from(json);
    const QJsonObject obstacles = json["obstacles"].toObject();
    for (const QJsonValue obstacle : obstacles)
        lawn.m_obstacles.append(pointsFrom(obstacle));

    const QRect box = lawn.m_outline.boundingRect().toRect();
    for (int y = box.top() + 1; y < box.bottom(); y += spotSpacing) {
        for (int x = box.left() + 1; x < box.right(); x += spotSpacing) {
            if (const QPointF spot(x, y); lawn.isGrass(spot))
                lawn.m_spots.append(spot);
        }
    }
    if (lawn.m_spots.isEmpty() || lawn.m_paintingSize.isEmpty())
        return brokenInstallation(path);
    return lawn;
}

bool Lawn::isGrass(QPointF spot) const
{
    const auto holds = [spot](const QPolygonF& shape) { return shape.containsPoint(spot, Qt::OddEvenFill); };
    return holds(m_outline) && std::ranges::none_of(m_obstacles, holds);
}

QPointF Lawn::arrival(const Footprint& who, QRandomGenerator& random) const
{
    const QPointF middle(m_view.center().x(), m_outline.boundingRect().center().y());
    return bestSpotNear(who, middle + QPointF(random.bounded(-60, 60), random.bounded(-30, 30)));
}

QPointF Lawn::landing(const Footprint& who) const
{
    return isGrass(who.feet) && hiddenBy(who, who.feet) == 0 ? who.feet : bestSpotNear(who, who.feet);
}

QPointF Lawn::roomNear(const Footprint& who) const
{
    const QRectF body = who.body.translated(who.feet);
    const auto hidesMuch = [&body](const QRectF& other) {
        const QRectF shared = body & other;
        return shared.width() * shared.height() >
               mostOverlap * std::min(body.width() * body.height(), other.width() * other.height());
    };
    if (std::ranges::none_of(who.others, hidesMuch))
        return who.feet;
    QList<std::pair<double, QPointF>> ranked;
    for (const QPointF spot : m_spots) {
        if (distanceBetween(spot, who.feet) <= longestStroll)
            ranked.append({costOf(who, spot, who.feet), spot});
    }
    std::ranges::sort(ranked, {}, &std::pair<double, QPointF>::first);
    // In growing strides, since the best all lie together, and perhaps across the pond.
    for (qsizetype stride = 0; stride * stride < ranked.size(); ++stride) {
        const QPointF spot = ranked[stride * stride].second;
        if (crowding(who, spot) < crowding(who, who.feet) - 0.1 && isClearWalk(who.feet, spot))
            return spot;
    }
    return who.feet;
}

std::optional<Route> Lawn::stroll(const Footprint& who, QRandomGenerator& random) const
{
    std::optional<QPointF> best;
    for (int attempt = 0; attempt < strollTries; ++attempt) {
        const double across = shortestStroll + random.bounded(longestStroll - shortestStroll);
        const double slope = (random.bounded(2.0) - 1) * steepestStroll;
        const QPointF goal = who.feet + QPointF(random.bounded(2) == 0 ? across : -across, across * slope);
        const bool isBetter = !best || crowding(who, goal) < crowding(who, *best);
        if (isBetter && hiddenBy(who, goal) <= hiddenBy(who, who.feet) && isClearWalk(who.feet, goal))
            best = goal;
    }
    return best && crowding(who, *best) <= crowding(who, who.feet) + 0.1 ? std::optional(Route{*best, {}})
                                                                         : std::nullopt;
}

std::optional<Route> Lawn::approach(const Footprint& who, QPointF point) const
{
    const QPointF goal = bestSpotNear(
        who, point + QPointF((point.x() > who.feet.x() ? -0.8 : 0.8) * who.body.width(), who.body.height() / 2));
    return isClearWalk(who.feet, goal) ? std::optional(Route{goal, {}}) : std::nullopt;
}

double Lawn::hiddenBy(const Footprint& who, QPointF spot) const
{
    return distanceBetween(spot, keptInside({spot, who.body, {}}, m_view));
}

double Lawn::costOf(const Footprint& who, QPointF spot, QPointF wish) const
{
    // Being in view counts most, then having room, then being near.
    return 1000 * hiddenBy(who, spot) + 1500 * crowding(who, spot) + distanceBetween(spot, wish);
}

QPointF Lawn::bestSpotNear(const Footprint& who, QPointF wish) const
{
    return *std::ranges::min_element(m_spots, {}, [&](QPointF spot) { return costOf(who, spot, wish); });
}

bool Lawn::isClearWalk(QPointF from, QPointF to) const
{
    const int steps = qCeil(distanceBetween(from, to) / walkProbeSpacing);
    for (int step = steps; step > 0; --step) {
        if (!isGrass(from + (to - from) * step / steps))
            return false;
    }
    return true;
}

} // namespace petyard
