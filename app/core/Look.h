#pragma once

#include "core/Actions.h"
#include "core/ClipNames.h"
#include "core/Clock.h"

#include <QRectF>

namespace petyard {

/// A look is measured in points. This many of them are shown as wide as a friend's `size` in pixels.
constexpr int pointsPerSize = 192;

struct Frame {
    int picture = -1; ///< Names its pixels among the look's.
    int ms = 0;
    QSizeF size;
    QRectF art;     ///< The part that is solid; empty for a gaze that is not drawn.
    QPointF anchor; ///< What touches the surface.
    std::optional<QPointF> hand;
    double speed = 0; ///< Forward, in points a second.

    /// As seen from the other side.
    Frame mirrored() const;

    bool operator==(const Frame&) const = default;
};

/// It has at least one frame.
struct Clip {
    struct Moment {
        qsizetype index = 0;
        std::optional<Millis> remaining; ///< None once a clip that does not loop has reached its last frame.
    };

    QString name;
    QList<Frame> frames;
    bool loops = true;
    Facing faces = Facing::Front;
    bool hasOwnAnchor = false; ///< Otherwise the anchor is the feet.
    ClipTraits traits;         ///< In points.

    Millis duration() const;
    Moment at(Millis time) const;
    /// Its frames' own speed on average, or 0 if it leaves that to the behaviour.
    double speed() const;
    /// How far their speeds have taken it, that long after its start.
    double travelled(Millis time) const;
    /// The box around all its frames, with each one's anchor at the origin.
    QRectF box() const;
};

/// The squares that a look is drawn in.
struct ArtPixels {
    int pitch = 1;           ///< Their side, in the pictures' pixels.
    double points = 1;       ///< The same in points.
    bool isPixelArt = false; ///< A guess, which the manifest and the user may overrule.
};

/// How a pet looks: its clips by name, and what stands in for those that it lacks.
class Look {
public:
    struct Choice {
        const Clip* clip = nullptr;
        bool isMirrored = false;
    };

    /// In place of any clip of that name.
    void add(const Clip& clip);

    const QList<Clip>& clips() const { return m_clips; }
    /// What is drawn, without the gazes.
    QStringList names() const;
    /// Drawn clips that no behaviour knows, each name once for both sides.
    QStringList tricks() const;
    /// Null unless exactly that one is drawn.
    const Clip* find(const QString& name) const;
    /// Whether it is drawn, for either side.
    bool draws(const QString& name) const;
    /// Whether `choose` has something that stands for it.
    bool canShow(const QString& name) const;

    /// That clip, or the first along its chain of fallbacks. The last resort is idle, so a friend never blinks out.
    /// The look must have a clip.
    Choice choose(const QString& name, bool facesLeft = false) const;
    /// Null unless that gaze is drawn.
    const Frame* gazeToward(QPointF direction) const;

    /// The box around the idle loop, with the feet at the origin.
    QRectF body() const { return m_body; }
    /// Where the pointer is looked at from, relative to the feet.
    QPointF eyes() const { return {m_body.center().x(), m_body.top() + m_body.height() / 3}; }

private:
    Choice drawnFor(const QString& name, bool facesLeft) const;

    QList<Clip> m_clips;
    QRectF m_body;
};

/// `NAME` of `NAME-left` and `NAME-right`.
QString withoutSide(const QString& name);
/// Whether a behaviour asks for it by that name. Any other is a trick.
bool isKnownClip(const QString& name);
/// Whether it is one of the nine states or the gazes.
bool isBaselineClip(const QString& name);

} // namespace petyard
