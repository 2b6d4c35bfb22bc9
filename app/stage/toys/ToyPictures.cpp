#include "stage/toys/ToyPictures.h"

#include "core/Labels.h"

#include <QtMath>

namespace petyard {
namespace {

// As `art/things/inventory.py` frames them, in points.
constexpr std::array toyFrames{QRectF(-24, -46, 48, 48), QRectF(-42, -84, 84, 84), QRectF(-90, -48, 180, 50),
                               QRectF(-106, -116, 212, 118)};
constexpr QRectF toyShadowFrame(-48, -12, 96, 24);
constexpr QRectF snackFrame(-28, -28, 56, 56);
constexpr QRectF snackPlateFrame(-36, -22, 72, 24);
constexpr QRectF deskFrame(-66, -76, 132, 78);
constexpr int ballPictures = 12;
constexpr int featherTiltsEachWay = 3;

/// The lawn sorts by steps of this much.
constexpr double depthStep = 4;

QRectF framedAt(QPointF origin, const QRectF& frame, double scale)
{
    return {origin + frame.topLeft() * scale, frame.size() * scale};
}

QString pictureNameOf(const Toy& toy)
{
    constexpr double speedPerTilt = 110;
    if (toy.kind == ToyKind::Ball)
        return QString("toy-ball-%1").arg(qFloor((toy.turns - std::floor(toy.turns)) * ballPictures) % ballPictures);
    if (toy.kind != ToyKind::Feather)
        return "toy-" + nameOf(toy.kind);
    const int tilt = std::clamp(qRound(toy.velocity.x() / speedPerTilt), -featherTiltsEachWay, featherTiltsEachWay);
    return QString("toy-feather-%1").arg(featherTiltsEachWay + tilt);
}

} // namespace

QList<ToyPicture> picturesOf(const Toy& toy)
{
    constexpr double aboveAll = 50'000;
    const QString key = nameOf(toy.kind);
    const QRectF area = framedAt(toy.base(), toyFrames.at(static_cast<size_t>(toy.kind)), toy.scale);
    const bool isFeather = toy.kind == ToyKind::Feather;
    const bool isAloft = isFeather || toy.state == Toy::State::InHand;
    const double depth = isAloft ? aboveAll : toy.spot.y() + (toy.isSeat() ? -depthStep : depthStep);
    QList<ToyPicture> pictures{{key, toy.place, pictureNameOf(toy), area, depth, toy.isSeat(),
                                isFeather ? std::nullopt : std::optional(toy.kind)}};
    if (toy.kind == ToyKind::Box && !toy.holder.isEmpty())
        pictures.append({"box-front", toy.place, "toy-box-front", area, toy.spot.y() + depthStep, false, {}});
    if (toy.place == Place::Yard && !isAloft && toy.state != Toy::State::Carried) {
        const QRectF shadow = framedAt(toy.spot - QPointF(0, 3 * toy.scale), toyShadowFrame,
                                       1.1 * toy.body().width() / toyShadowFrame.width());
        pictures.append({key + "-shadow", toy.place, "toy-shadow", shadow, 0, true, {}});
    }
    return pictures;
}

ToyPicture deskOf(const Actor& worker)
{
    // Low enough to leave the face free.
    const double scale = std::min(worker.scale(), 0.42 * worker.pose().box.height() / deskFrame.height());
    const QPointF feet = worker.pose().feet;
    return {"desk " + worker.id(),    worker.place(), "toy-desk", framedAt(feet, deskFrame, scale),
            feet.y() + 2 * depthStep, false,          {}};
}

QList<ToyPicture> picturesOf(const Morsel& morsel, const Actor& eater)
{
    constexpr double plateToSnack = 27;
    const Pose& pose = eater.pose();
    const double scale = eater.scale();
    const double depth = pose.feet.y() + 2 * depthStep;
    QList<ToyPicture> pictures;
    QPointF middle = carryingPoint(eater);
    if (!pose.frame.hand) {
        const QPointF wish = pose.feet + QPointF((pose.facesLeft ? -0.3 : 0.3) * eater.restingBox().width(), 0);
        const QPointF plate = eater.ground().inView({wish, framedAt({}, snackPlateFrame, scale), {}});
        pictures.append({"plate " + eater.id(),
                         eater.place(),
                         "snack-plate",
                         framedAt(plate, snackPlateFrame, scale),
                         depth,
                         false,
                         {}});
        middle = plate - QPointF(0, plateToSnack * scale);
    }
    if (morsel.bites < Morsel::bitesInAll) {
        // Two keys, since a pane that is made later lies higher: the snack has to come after its plate.
        pictures.append({(pose.frame.hand ? "held " : "served ") + eater.id(),
                         eater.place(),
                         QString("snack-%1-%2").arg(nameOf(morsel.snack)).arg(morsel.bites),
                         framedAt(middle, snackFrame, scale),
                         depth + depthStep,
                         false,
                         {}});
    }
    return pictures;
}

QPointF carryingPoint(const Actor& actor)
{
    const Pose& pose = actor.pose();
    const QRectF& art = pose.frame.art;
    const QPointF inFront(pose.frame.anchor.x() + (pose.facesLeft ? -0.4 : 0.4) * pose.box.width() / actor.scale(),
                          art.bottom() - 0.36 * art.height());
    return pose.feet + pose.anchorOffset + (pose.frame.hand.value_or(inFront) - pose.frame.anchor) * actor.scale();
}

QList<ToyOffer> toyOffers()
{
    const auto offer = [](ToyKind toy, const QString& picture) { return ToyOffer{nameOf(toy), labelOf(toy), picture}; };
    return {offer(ToyKind::Ball, "toy-ball-0"), offer(ToyKind::Feather, "toy-feather-2"),
            offer(ToyKind::Cushion, "toy-cushion"), offer(ToyKind::Box, "toy-box")};
}

QList<ToyOffer> snackOffers(const Keepsakes& keepsakes)
{
    QList<ToyOffer> offers;
    for (const QString& name : namesOf<Snack>()) {
        const Snack snack = *fromName<Snack>(name);
        const QString helpings = isHomeMade(snack) ? QString(" × %1").arg(keepsakes.pantry.value(snack)) : QString();
        if (keepsakes.has(snack))
            offers.append({name, labelOf(snack) + helpings, "snack-" + name + "-0"});
    }
    return offers;
}

} // namespace petyard
