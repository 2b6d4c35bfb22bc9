#include "convert/shimeji/Poses.h"

#include "convert/shimeji/Mascot.h"
#include "convert/shimeji/Stock.h"
#include "core/Text.h"
#include "petfile/ClipEntry.h"
#include "petfile/SoundFile.h"

#include <QRegularExpression>

#include <cmath>

namespace petyard::convert::shimeji {
namespace {

constexpr int tickMs = 40;
constexpr int usualTicks = 6;
constexpr double farthestPoint = 4096;
constexpr qsizetype mostPoses = 500;

/// Empty for a script.
std::optional<QPointF> pairIn(const QString& text)
{
    bool hasX = false;
    bool hasY = false;
    const QPointF pair(text.section(',', 0, 0).toDouble(&hasX), text.section(',', 1).toDouble(&hasY));
    return hasX && hasY && pair.manhattanLength() <= farthestPoint ? std::optional(pair) : std::nullopt;
}

int ticksOf(const Element& pose)
{
    const double ticks = pose["Duration"].toDouble();
    return ticks >= 1 ? static_cast<int>(std::min<double>(ticks, longestFrameMs / double{tickMs})) : usualTicks;
}

QPointF wayOf(const Element& animation)
{
    QPointF way;
    for (const Element* pose : animation.all("Pose"))
        way += pairIn((*pose)["Velocity"]).value_or(QPointF()) * ticksOf(*pose);
    return way;
}

QList<const Element*> animationsOf(const Element& action)
{
    QList<const Element*> animations = action.all("Animation");
    if (!std::ranges::all_of(animations, [](const Element* each) { return (*each)["IsTurn"] == "true"; }))
        animations.removeIf([](const Element* each) { return (*each)["IsTurn"] == "true"; });
    return animations;
}

/// Conditions are told by their text, and never evaluated.
const Element* chosenAnimation(const Element& action, const QString& clip)
{
    const QList<const Element*> animations = animationsOf(action);
    const auto suits = [&clip](const Element* each) {
        if (clip == clips::climb)
            return wayOf(*each).y() < 0;
        return clip == "look-up" ? (*each)["Condition"].contains("cursor.y") : (*each)["Condition"].isEmpty();
    };
    const auto found = std::ranges::find_if(animations, suits);
    return found != animations.end() ? *found : animations.value(0);
}

/// One pose for each step of the swing, or none if it does not hang by the feet's place.
QList<const Element*> swingOf(const Element& action)
{
    QList<const Element*> poses;
    const QList<const Element*> animations = animationsOf(action);
    const auto followsFeet = [](const Element* each) {
        return (*each)["Condition"].contains("foot", Qt::CaseInsensitive);
    };
    for (const Element* animation :
         std::ranges::count_if(animations, followsFeet) >= 2 ? animations : QList<const Element*>())
        poses += animation->all("Pose").mid(0, 1);
    return poses;
}

QList<TouchSpot> spotsOf(const Element& animation)
{
    QList<TouchSpot> spots;
    for (const Element* spot : animation.all("Hotspot").mid(0, maxTouchSpots)) {
        const std::optional<QPointF> origin = pairIn((*spot)["Origin"]);
        const std::optional<QPointF> size = pairIn((*spot)["Size"]);
        if (origin && size)
            spots.append(
                {QRectF(*origin, *origin + *size), sameWords((*spot)["Shape"], "Ellipse"), (*spot)["Behavior"]});
    }
    return spots;
}

} // namespace

void Poses::calibrate(const Element& standing)
{
    const Element* pose = standing.allBelow("Pose").value(0);
    const Cel cel = pose != nullptr ? picture((*pose)["Image"]) : Cel();
    if (cel.art.isNull())
        return;
    m_leavesOutStock = !looksLikeStockMascot(cel);
    // Shared actions, written for frames of another size, would leave it in the air or in the ground.
    const QPointF anchor = pairIn((*pose)["ImageAnchor"]).value_or(QPointF());
    const bool isOutside = anchor.x() > cel.canvas.width() || anchor.y() > 1.1 * cel.canvas.height();
    const bool isSunk = anchor == QPointF(64, 128) && cel.box().bottom() > anchor.y() + 0.12 * cel.art.height();
    if ((isOutside || isSunk) && anchor.x() >= 1 && anchor.y() >= 1)
        m_anchorScale = {cel.canvas.width() / (2 * anchor.x()), cel.canvas.height() / anchor.y()};
}

DraftClip Poses::clipOf(const Element& action, const QString& clip)
{
    return clipOf(action, clip, false);
}

DraftClip Poses::rightSideOf(const Element& action, const QString& clip)
{
    const Element* animation = chosenAnimation(action, clip);
    const bool isDrawn = animation != nullptr && clip != clips::carried &&
                         std::ranges::any_of(animation->all("Pose").mid(0, mostPoses),
                                             [this](const Element* pose) { return !rightImageOf(*pose).isEmpty(); });
    return isDrawn ? clipOf(action, clip, true) : DraftClip();
}

DraftClip Poses::clipOf(const Element& action, const QString& clip, bool isRightSide)
{
    const Element* animation = chosenAnimation(action, clip);
    if (animation == nullptr)
        return {};
    const QList<const Element*> swing = clip == clips::carried ? swingOf(action) : QList<const Element*>();
    DraftClip made{clip, {}, isRightSide ? Facing::Right : Facing::Left, action["Type"] != "Animate", true};
    made.traits.swings = !swing.isEmpty();
    const QPointF way = wayOf(*animation);
    const bool mustAdvance = QStringList{clips::walk, clips::run, clips::climb, clips::hang}.contains(clip);
    const bool goesBack = mustAdvance && (clip == clips::climb ? way.y() : way.x()) > 0;
    int elapsed = 0;
    for (const Element* pose : (swing.isEmpty() ? animation->all("Pose") : swing).mid(0, mostPoses)) {
        Cel cel = celOf(*pose, isRightSide);
        if (cel.art.isNull())
            continue;
        const QPointF velocity = pairIn((*pose)["Velocity"]).value_or(QPointF()) * m_anchorScale.y();
        cel.speed = (clip == clips::climb ? velocity.y() : velocity.x()) * (goesBack ? 1000 : -1000) / tickMs;
        if (made.sound.file.isEmpty()) {
            made.sound = soundOf(*pose);
            made.sound.delayMs = made.sound.file.isEmpty() ? 0 : std::min(elapsed, longestFrameMs);
        }
        if (made.cels.isEmpty()) {
            made.traits.touches = spotsOf(*animation);
            for (TouchSpot& spot : made.traits.touches) {
                spot.area.translate(celOf(*pose, false).corner - picture((*pose)["Image"]).corner);
                spot.area.moveLeft(isRightSide ? -spot.area.right() : spot.area.left());
            }
        }
        elapsed += cel.ms;
        made.cels.append(cel);
    }
    return made;
}

Cel Poses::celOf(const Element& pose, bool isRightSide)
{
    const QString rightImage = isRightSide ? rightImageOf(pose) : QString();
    Cel cel = picture(rightImage.isEmpty() ? pose["Image"] : rightImage);
    const std::optional<QPointF> written = pairIn(pose["ImageAnchor"]);
    const QPoint anchor = written
                              ? QPointF(written->x() * m_anchorScale.x(), written->y() * m_anchorScale.y()).toPoint()
                              : QPoint(cel.canvas.width() / 2, cel.canvas.height());
    cel.corner -= rightImage.isEmpty() ? anchor : QPoint(cel.canvas.width() - anchor.x(), anchor.y());
    cel.ms = ticksOf(pose) * tickMs;
    return isRightSide && rightImage.isEmpty() ? DraftClip{{}, {cel}, Facing::Left}.facing(Facing::Right).cels.first()
                                               : cel;
}

QString Poses::rightImageOf(const Element& pose) const
{
    const QString left = imageName(pose["Image"]);
    for (const QString& name :
         {imageName(pose["ImageRight"]), left.section('.', 0, -2) + "-r." + left.section('.', -1)}) {
        if (!name.isEmpty() && findInside(m_character.frames, name))
            return name;
    }
    return {};
}

Cel Poses::picture(const QString& image)
{
    static const QRegularExpression stockName(R"(^shime\d\d?\.png$)");
    const QString name = imageName(image);
    if (name.isEmpty() || m_pictures.contains(name))
        return m_pictures.value(name);
    Cel& cel = m_pictures[name];
    const Checked<QString> path = findInside(m_character.frames, name);
    const Checked<QList<Cel>> frames = path ? m_reader.frames(*path) : path.error();
    if (!frames && frames.error().code == FindingCode::FileMissing)
        m_missing.append(name);
    else if (!frames)
        m_faults.append(frames.error().asWarning());
    else if (m_leavesOutStock && name.toLower().contains(stockName) && looksLikeStockMascot(frames->first()))
        m_stock.append(name);
    else
        cel = frames->first();
    return cel;
}

ClipSound Poses::soundOf(const Element& pose)
{
    const QString name = imageName(pose["Sound"]);
    if (name.isEmpty())
        return {};
    for (const QString& folder : m_character.soundFolders) {
        const double decibels = pose["Volume"].toDouble();
        if (const Checked<QString> path = findInside(folder, name); path && probeSound(*path))
            return {*path, 0, decibels < 0 ? std::pow(10, decibels / 20) : 1};
    }
    m_unusableSounds.append(name);
    return {};
}

void Poses::addWarnings(Draft& draft) const
{
    constexpr qsizetype mostFaults = 5;
    draft.warnings += m_faults.mid(0, mostFaults);
    if (!m_missing.isEmpty())
        draft.warn(FindingCode::FileMissing, {},
                   Text::tr("Poses are skipped where the pack lacks their picture: %1.").arg(someOf(m_missing)));
    if (m_anchorScale != QPointF(1, 1))
        draft.warn(
            FindingCode::AnchorOutside, {},
            Text::tr("Its actions were written for frames of another size, so their anchors were scaled to fit."));
}

double paceOf(const Element& action)
{
    const Element* animation = chosenAnimation(action, {});
    int ticks = 0;
    for (const Element* pose :
         animation != nullptr ? animation->all("Pose").mid(0, mostPoses) : QList<const Element*>())
        ticks += ticksOf(*pose);
    return ticks == 0 ? 0 : std::abs(wayOf(*animation).x()) * 1000 / tickMs / ticks;
}

} // namespace petyard::convert::shimeji
