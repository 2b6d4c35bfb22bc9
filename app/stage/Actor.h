#pragma once

#include "core/Friend.h"
#include "sprites/SheetCache.h"
#include "stage/Duty.h"
#include "stage/Surroundings.h"
#include "stage/ThrowMeter.h"

#include <QObject>

namespace petyard {

enum class Doing { Arriving, Resting, Walking, Leaping, Performing, Held, Falling, Dozing, Busy };

template <>
struct Names<Doing> {
    static constexpr std::array words{"arriving", "resting", "walking", "leaping", "performing",
                                      "held",     "falling", "dozing",  "busy"};
};

enum class Prop { None, Rod, Net, Can, Umbrella };

template <>
struct Names<Prop> {
    static constexpr std::array words{"", "rod", "net", "can", "umbrella"};
};

/// What a view shows of an actor.
struct Pose {
    QPointF feet;
    Cell cell;
    double cheer = 1; ///< From 0 to 1 while the joy of a pat lasts, and otherwise 1.
    int snores = 0;   ///< How many of the three z's show.
    Prop prop = Prop::None;
    bool facesLeft = false;
    double sway = 0; ///< How far the swing has carried its feet from the seat's rest.

    bool operator==(const Pose&) const = default;
};

/// A friend on the stage: where it stands, what it is doing, and which cell shows that.
/// Actor.cpp takes directions, ActorWill.cpp decides what comes next, ActorErrand.cpp runs errands, and ActorPose.cpp
/// shows it.
class Actor : public QObject {
    Q_OBJECT

public:
    Actor(const Friend& pal, SharedFrames frames);

    const QString& id() const { return m_friend.id; }
    const QString& name() const { return m_friend.name; }
    Place place() const { return m_friend.place; }
    int size() const { return m_friend.size; }
    int level() const { return closenessLevel(m_friend.closeness); }
    bool isDevoted() const { return level() == 5; }
    bool stays() const { return m_friend.stays; }
    const SharedFrames& frames() const { return m_frames; }

    Doing doing() const { return m_doing; }
    /// Of the errand that it is on. Its doing is `Busy` once it is there.
    Pastime pastime() const { return m_errand ? m_errand->pastime : Pastime::None; }
    /// It has no place to be shown at until its ground has been shown.
    bool hasArrived() const { return m_doing != Doing::Arriving; }
    const Pose& pose() const { return m_pose; }
    QPointF feet() const { return m_pose.feet; }
    Cell cell() const { return m_pose.cell; }
    /// What its bubble says; empty if it has none.
    QString speech() const { return m_speech.isEmpty() && !m_isNoteDismissed ? m_duty.note : m_speech; }
    const Duty& duty() const { return m_duty; }
    /// Its body at rest, relative to its feet.
    QRectF bodyOn(const Ground& ground) const;
    QPointF destination() const;
    /// `pal`, with where this actor last stood in each place and layout.
    Friend withSpots(Friend pal) const;

    void update(const Friend& pal, SharedFrames frames);
    /// Brings it back onto a ground that has changed, or that it has been let go above.
    void findFooting(const Surroundings& world);
    /// Moves it along with what it stands on.
    void ride(QPointF distance);
    /// Puts it on the ground near `spot`, at once.
    void summon(QPointF spot, const Surroundings& world);
    void perform(State state, int loops, Millis now);
    void pat(Millis now);
    /// An empty text takes the bubble away.
    void say(const QString& text, const Surroundings& world);
    /// Takes away the bubble that shows. A duty's note stays away until it changes.
    void dismissBubble(const Surroundings& world);
    /// It takes it up at its next step, so it need not be in sight.
    void setDuty(const Duty& duty);
    bool mayGreet(Millis now) const;
    void greet(Millis now);
    /// A heart, and a jump.
    void rejoice(Millis now);
    void send(const Errand& errand, const Surroundings& world);
    /// It hops down first, if it is on a seat.
    void endErrand(const Surroundings& world);
    /// It is back on the grass at once.
    void dropErrand();
    void pickUp(Millis now);
    void dragTo(QPointF feet, const Surroundings& world);
    void letGo(const Surroundings& world);

    /// Moves on to `world.now`, and gives the time of its next change.
    Millis step(const Surroundings& world);

signals:
    void changed();

private:
    bool isOffItsFeet() const;
    bool isOnDuty() const { return m_duty.state != State::Idle; }
    bool isOnErrand() const { return m_errand || m_stepDown; }
    /// Whether it stays where it was put, also in mid-air.
    bool staysPut(const Surroundings& world) const;
    bool mayWalk(const Surroundings& world) const
    {
        return !staysPut(world) && world.manners.wander && !world.manners.reducedMotion;
    }
    double scaleOn(const Ground& ground) const;
    Footprint footprint(const Surroundings& world) const { return {feet(), bodyOn(world.ground), world.others()}; }
    void begin(Doing doing, State state, Millis now);
    void changeLayout(const Surroundings& world);
    void fall(QPointF velocity, Millis now);

    void moveOn(const Surroundings& world);
    void attendToDuty(const Surroundings& world);
    void arrive(const Surroundings& world);
    void rest(const Surroundings& world);
    void decide(const Surroundings& world);
    void setOff(const Route& route, const Surroundings& world);
    void proceed(const Surroundings& world);
    void walk(const Surroundings& world);
    void leap(const Surroundings& world);
    void fly(const Surroundings& world);
    void land(const Surroundings& world);

    Millis show(const Surroundings& world);
    Millis showCell(const Surroundings& world);
    void showProp(const Surroundings& world);
    QPointF eyesOn(const Ground& ground) const;
    /// From the eyes to a pointer that is moving in sight.
    std::optional<QPointF> lineOfSight(const Surroundings& world) const;

    Friend m_friend;
    SharedFrames m_frames;
    Pose m_pose;
    QString m_layout; ///< The one that its feet stand in.
    Doing m_doing = Doing::Arriving;
    State m_state = State::Idle;
    Millis m_since = 0;
    Millis m_until = never;
    QPointF m_start;
    Route m_route;
    std::optional<Errand> m_errand;
    QList<QPointF> m_path; ///< The corners that are left of the way there.
    std::optional<Millis> m_errandEnds;
    std::optional<QPointF> m_stepDown; ///< While it is on a seat: the grass that it hopped up from.
    bool m_leavesSeat = false;
    QPointF m_velocity;
    ThrowMeter m_throw;
    QString m_speech;
    Millis m_speaksUntil = never;
    Duty m_duty;
    bool m_isNoteDismissed = false;
    std::optional<Millis> m_pattedAt;
    std::optional<Millis> m_greetedAt;
    int m_pats = 0;
    bool m_dirty = true;
};

} // namespace petyard
