#pragma once

#include "core/Friend.h"
#include "sprites/SheetCache.h"
#include "stage/Ground.h"

#include <QObject>

namespace petyard {

/// Every deadline falls on this grid, so that many friends share one wake-up.
constexpr Millis tickMs = 33;
constexpr Millis never = std::numeric_limits<Millis>::max();

struct Pointer {
    QPointF position;
    Millis movedAt = 0;
};

/// What an actor needs to know of the world for one step.
struct Surroundings {
    Millis now = 0;
    const Ground& ground;
    QRandomGenerator& random;
    std::function<QList<QPointF>()> others;
    std::optional<Pointer> pointer;
    bool wander = true;
    bool reducedMotion = false;
};

/// A friend on the stage: where it stands, what it is doing, and which cell shows that.
class Actor : public QObject {
    Q_OBJECT

public:
    enum class Doing { Arriving, Resting, Walking, Performing, Held, Falling };

    Actor(const Friend& pal, SharedFrames frames);

    const QString& id() const { return m_friend.id; }
    const QString& name() const { return m_friend.name; }
    Place place() const { return m_friend.place; }
    int size() const { return m_friend.size; }
    const SharedFrames& frames() const { return m_frames; }

    Doing doing() const { return m_doing; }
    /// It has no place to be shown at until its ground has been shown.
    bool hasArrived() const { return m_doing != Doing::Arriving; }
    QPointF feet() const { return m_feet; }
    QPointF destination() const { return m_doing == Doing::Walking || m_doing == Doing::Falling ? m_goal : m_feet; }
    Cell cell() const { return m_cell; }
    /// From 0 to 1 while the joy of a pat lasts, and otherwise 1.
    double cheer() const { return m_cheer; }
    /// Where it last stood in each place.
    QMap<Place, QPointF> spots() const;

    void update(const Friend& pal, SharedFrames frames);
    /// Brings it back onto a ground that has changed, or that it has been let go above.
    void findFooting(const Surroundings& world);
    void perform(State state, int loops, Millis now);
    void pat(Millis now);
    void pickUp(Millis now);
    void dragTo(QPointF feet, const Surroundings& world);
    void letGo(const Surroundings& world);

    /// Moves on to `world.now`, and gives the time of its next change.
    Millis step(const Surroundings& world);

signals:
    void changed();

private:
    void begin(Doing doing, State state, Millis now);
    void arrive(const Surroundings& world);
    void rest(const Surroundings& world);
    void setOff(const Surroundings& world);
    void travel(const Surroundings& world);
    void moveOn(const Surroundings& world);
    Millis show(const Surroundings& world);

    double scaleOn(const Ground& ground) const;
    Footprint footprint(const Surroundings& world) const;
    /// From the eyes to a pointer that is moving in sight.
    std::optional<QPointF> lineOfSight(const Surroundings& world) const;

    Friend m_friend;
    SharedFrames m_frames;
    Doing m_doing = Doing::Arriving;
    State m_state = State::Idle;
    Millis m_since = 0;
    Millis m_until = never;
    QPointF m_feet;
    QPointF m_start;
    QPointF m_goal;
    Cell m_cell;
    std::optional<Millis> m_pattedAt;
    int m_pats = 0;
    double m_cheer = 1;
    bool m_dirty = true;
};

} // namespace petyard
