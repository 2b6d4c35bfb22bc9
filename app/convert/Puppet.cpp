#include "convert/Puppet.h"

#include <QPainter>

namespace petyard::convert {
namespace {

/// One frame of a movement. Its distances are in percent of the figure's size.
struct Beat {
    int ms = 0;
    double squash = 0;
    double tilt = 0; ///< Degrees, toward the right.
    double lift = 0;
    double speed = 0; ///< A second.
};

using Movement = QList<Beat>;

const Movement breath{{800}, {220, 1.5}, {800, 3}, {220, 1.5}};
const Movement hopAlong{{99, 9}, {99, -6, 6, 8, 70}, {99, -2, 3, 13, 70}, {99, -3, -3, 7, 70}, {66, 8, -2}, {99}};
const Movement hopUp{{132, 10}, {99, -7, 0, 10}, {165, -2, 0, 17}, {99, -3, 0, 9}, {198, 7}};
const Movement wiggle{{132, 0, -9}, {132, 2}, {132, 0, 9}, {132, 2}};
const Movement droop{{600, 9, 5}, {260, 11, 6}, {900, 13, 7}, {260, 11, 6}};
const Movement bounceForAttention{{99, 7}, {132, -4, 0, 7}, {99, 7}, {132, -4, 0, 7}, {99, 5}, {900}};
const Movement bob{{198}, {198, 4, 2}, {198}, {198, 4, -2}};
const Movement cheer{{132, 7}, {198, -4, -7, 9}, {132, 7}, {198, -4, 7, 9}, {132, 5}, {600}};

class Puppet {
public:
    Puppet(const DraftClip& figure, bool isPixelArt) : m_figure(figure), m_isPixelArt(isPixelArt) {}

    /// An animated figure goes on through its own frames meanwhile. `lean` turns the tilts round.
    DraftClip act(const QString& name, const Movement& movement, double lean = 1) const
    {
        DraftClip clip{name, {}, m_figure.faces, true, true};
        for (const Beat& beat : movement)
            clip.cels.append(
                moved(m_figure.cels[clip.cels.size() * m_figure.cels.size() / movement.size()], beat, lean));
        return clip;
    }

    /// On its side, unless it lies already.
    DraftClip tippedOver() const
    {
        const bool standsUp = 3 * m_figure.box().height() > 2 * m_figure.box().width();
        Cel lying = m_figure.cels.first();
        lying.art = lying.art.transformed(QTransform().rotate(standsUp ? 90 : 0));
        lying.corner = {-lying.art.width() / 2, -lying.art.height()};
        // In time with the z's.
        constexpr int breathMs = 1320;
        return {
            clips::sleep, {moved(lying, {breathMs, 2}, 1), moved(lying, {breathMs, 6}, 1)}, m_figure.faces, true, true};
    }

    Cel moved(const Cel& cel, const Beat& beat, double lean) const
    {
        const double percent = std::max(m_figure.box().width(), m_figure.box().height()) / 100.0;
        Cel result = m_isPixelArt ? squashedByPixels(cel, beat, lean * percent) : warped(cel, beat, lean);
        result.corner.ry() -= qRound(beat.lift * percent);
        result.ms = beat.ms;
        result.speed = beat.speed * percent;
        return result;
    }

private:
    /// A tilt would break its squares, so it steps aside instead.
    static Cel squashedByPixels(Cel cel, const Beat& beat, double aside)
    {
        const int lost = std::min(qRound(cel.art.height() * beat.squash / 100), cel.art.height() - 1);
        cel.art = cel.art.scaled(cel.art.width(), cel.art.height() - lost);
        cel.corner += QPoint(qRound(beat.tilt * aside / 2), lost);
        return cel;
    }

    static Cel warped(const Cel& cel, const Beat& beat, double lean)
    {
        if (beat.squash == 0 && beat.tilt == 0)
            return cel;
        const QTransform warp =
            QTransform().rotate(lean * beat.tilt).scale(1 + beat.squash / 200, 1 - beat.squash / 100);
        const QRect area = warp.mapRect(QRectF(cel.box())).toAlignedRect().adjusted(-1, -1, 1, 1);
        QImage canvas(area.size(), QImage::Format_ARGB32_Premultiplied);
        canvas.fill(Qt::transparent);
        QPainter painter(&canvas);
        painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
        painter.setTransform(warp * QTransform::fromTranslate(-area.x(), -area.y()));
        painter.drawImage(cel.corner, cel.art);
        painter.end();
        Cel result = Cel::of(canvas);
        // It rocks on its lower edge, and does not sink into the ground.
        result.corner = {result.corner.x() + area.x(), cel.box().bottom() + 1 - result.art.height()};
        return result.art.isNull() ? cel : result;
    }

    DraftClip m_figure;
    bool m_isPixelArt;
};

/// Its walk for that side, or a slower run, or hops.
DraftClip walkOf(const Draft& draft, Facing side, bool isPixelArt)
{
    const auto drawnFor = [&](const QString& name) {
        const DraftClip* ownSide = draft.find(name + '-' + nameOf(side));
        return ownSide != nullptr ? ownSide : draft.find(name);
    };
    const DraftClip* walk = drawnFor(clips::walk);
    const DraftClip* run = drawnFor(clips::run);
    if (walk == nullptr && run == nullptr)
        return Puppet(drawnFor(clips::idle)->facing(side), isPixelArt).act({}, hopAlong, side == Facing::Left ? -1 : 1);
    DraftClip clip = (walk != nullptr ? walk : run)->facing(side);
    for (Cel& cel : clip.cels) {
        cel.ms = walk != nullptr ? cel.ms : cel.ms * 2;
        cel.speed = walk != nullptr ? cel.speed : cel.speed / 2;
    }
    clip.loops = true;
    return clip;
}

} // namespace

void actMissingStates(Draft& draft, bool isPixelArt)
{
    QList<DraftClip> acted;
    for (const Facing side : {Facing::Right, Facing::Left})
        acted.emplace_back(walkOf(draft, side, isPixelArt)).name =
            side == Facing::Left ? clips::walkLeft : clips::walkRight;

    const auto puppetOf = [&](const QString& pose) {
        return Puppet(*draft.find(draft.find(pose) != nullptr ? pose : clips::idle), isPixelArt);
    };
    const Puppet standing = puppetOf(clips::idle);
    const auto act = [&](const QString& state, const Puppet& puppet, const Movement& movement) {
        if (draft.find(state) == nullptr)
            acted.append(puppet.act(state, movement));
    };
    act(clips::waving, standing, wiggle);
    act(clips::jumping, standing, hopUp);
    act(clips::waiting, standing, bounceForAttention);
    act(clips::working, puppetOf(clips::sit), bob);
    act(clips::review, standing, cheer);
    act(clips::failed, puppetOf(clips::lie), draft.find(clips::lie) != nullptr ? breath : droop);
    // A lone pose in the air gets its take-off and its landing.
    if (const DraftClip* pose = draft.find(clips::jumping); pose != nullptr && pose->cels.size() == 1) {
        DraftClip& jump = acted.emplace_back(standing.act(clips::jumping, hopUp));
        for (qsizetype index = 1; index + 1 < hopUp.size(); ++index)
            jump.cels[index] =
                standing.moved(pose->facing(jump.faces).cels.first(), {hopUp[index].ms, 0, 0, hopUp[index].lift}, 1);
        jump.sound = pose->sound;
    }
    if (draft.isOnePicture) {
        acted.append(standing.tippedOver());
        if (draft.find(clips::idle)->cels.size() == 1)
            acted.append(standing.act(clips::idle, breath));
    }
    draft.clips.removeIf([&acted](const DraftClip& clip) {
        const QString name = withoutSide(clip.name);
        return name == clips::walk || std::ranges::find(acted, name, &DraftClip::name) != acted.end();
    });
    // Before the tricks, which are what goes if there is too much.
    draft.clips = acted + draft.clips;
}

} // namespace petyard::convert
