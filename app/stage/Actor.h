#pragma once

#include "core/Friend.h"
#include "sprites/Frames.h"
#include "stage/Behaviour.h"
#include "stage/Event.h"
#include "stage/Touch.h"

#include <QObject>

namespace petyard {

/// What a friend shows on behalf of coding agents, reminders and the focus timer, for as long as it is told to.
struct Duty {
    QString clip; ///< Empty while it is off duty.
    QString note; ///< Its bubble, whenever it has nothing else to say.
    bool isAtDesk = false;

    bool operator==(const Duty&) const = default;
};

/// A friend or an animal on the stage: a body that runs one behaviour, with at most one more paused behind it.
class Actor : public QObject {
    Q_OBJECT

public:
    /// What behaviours remember of each other.
    struct Notes {
        std::optional<Millis> greetedAt;
        int pats = 0;
        Touch touch;
        Millis strokedAt = 0;
        Millis lookedAroundAt = 0;
        bool isMorning = false;
        bool hasHung = false;
        std::optional<qsizetype> tricksKnown;
    };

    Actor(const Friend& pal, SharedFrames frames, const Ground& ground, BehaviourPtr first);

    const QString& id() const { return m_friend.id; }
    const QString& name() const { return m_friend.name; }
    Place place() const { return m_friend.place; }
    int size() const { return m_friend.size; }
    /// On the desktop, the nearest at which pixel art keeps whole pixels. A window fits it to its own zoom.
    int shownSize() const { return m_ground->hasGravity() ? m_frames->fittedSize(size()) : size(); }
    int level() const { return closenessLevel(m_friend.closeness); }
    bool isDevoted() const { return level() == 5; }
    Temper temper() const { return m_friend.temper; }
    bool stays() const { return m_friend.stays; }
    Appearance appears() const { return m_friend.appears; }
    /// It keeps off the desktop until there is a status to show.
    bool isAbsent() const
    {
        return place() == Place::Desktop && appears() == Appearance::Busy && m_duty.clip.isEmpty();
    }
    const SharedFrames& frames() const { return m_frames; }
    const Look& look() const { return m_frames->look(); }
    const Ground& ground() const { return *m_ground; }
    /// Ground units per point of its look.
    double scale() const { return m_ground->figureScale() * shownSize() / pointsPerSize; }

    // For views.
    const Pose& pose() const { return m_pose; }
    QPointF feet() const { return m_body.feet + QPointF(m_body.touches.sway, 0); }
    /// Its body at rest, relative to its feet.
    QRectF restingBox() const;
    /// The clip that plays, after any fallback.
    QString clip() const { return look().choose(m_body.clip, m_body.facesLeft).clip->name; }
    /// What its bubble says; empty if it has none.
    QString speech() const { return m_speech.isEmpty() && !m_isNoteDismissed ? m_duty.note : m_speech; }
    const Behaviour& behaviour() const { return *m_behaviour; }
    Doing doing() const { return m_behaviour->doing(); }
    /// It has no place to be shown at until its ground has been shown.
    bool hasArrived() const { return doing() != Doing::Arriving; }
    /// It has been dismissed, and is saying goodbye.
    bool isLeaving() const { return m_friend.dismissed; }
    Surface surface() const;
    QPointF destination() const;
    /// `pal`, with where this actor last stood in each place and layout.
    Friend withSpots(Friend pal) const;

    /// Its behaviour of that type, running or paused, or null.
    template <typename Type>
    Type* running() const
    {
        auto* const current = dynamic_cast<Type*>(m_behaviour.get());
        return current != nullptr ? current : dynamic_cast<Type*>(m_paused.get());
    }

    // For behaviours.
    Body& body() { return m_body; }
    const Body& body() const { return m_body; }
    Notes& notes() { return m_notes; }
    const Duty& duty() const { return m_duty; }
    bool isSpeaking() const { return !m_speech.isEmpty(); }
    /// Whether it stays where it was put, also in mid-air.
    bool staysPut(const Surroundings& world) const;
    bool mayWalk(const Surroundings& world) const;
    /// Whether it stands in front of the window that the user is typing in.
    bool isInTheWay(const Surroundings& world) const;
    bool isOnItsFeet() const { return hasArrived() && m_behaviour->surface() == Surface::Floor; }
    /// Whether it is on a way or at a pastime that it will go on with.
    bool isOnOuting() const { return m_behaviour->resumes() || (m_paused != nullptr && m_paused->resumes()); }
    /// Whether something that it was asked to do waits for it to come down.
    bool isAwaited() const { return m_paused != nullptr; }
    /// The ground that it takes up in that clip, relative to its feet: more than `restingBox` if it sits or lies.
    QRectF spaceFor(const QString& clip) const;
    /// With room kept for that clip.
    Footprint footprint(const Surroundings& world, const QString& clip = clips::idle) const;
    /// Those that it does unasked, and that its menus offer. It learns more as it grows closer.
    QStringList knownTricks() const;
    /// The clip that its pet gives for a click there, or none.
    QString clipForTouchAt(QPointF point) const;
    /// From its eyes to a point.
    QPointF sightTo(QPointF point) const { return point - m_body.feet - look().eyes() * scale(); }
    /// The same to a pointer that is moving in sight.
    std::optional<QPointF> sightToPointer(const Surroundings& world) const;
    /// Puts it where it last stood in the ground's present layout. False if it has never stood in this place.
    bool returnToSpot();
    void tell(const Event& event) { m_events.append(event); }

    // Directions. None may be given to an actor by its own behaviour, which answers with a `Step` instead.
    /// In place of all that it was doing. One who is in the air or on a wall comes down first.
    void start(BehaviourPtr behaviour);
    /// The same at once, wherever it is.
    void startAtOnce(BehaviourPtr behaviour);
    /// In between, if it is on its feet.
    void interrupt(BehaviourPtr behaviour);
    void endOuting();
    /// Stops everything, and is back on the grass at once if it was on a seat.
    void dropEverything();
    /// Brings it back onto a ground that has changed.
    void findFooting(const Surroundings& world);
    void ride(QPointF distance);

    void update(const Friend& pal, SharedFrames frames, const Ground& ground);
    /// An empty text takes the bubble away.
    void say(const QString& text, Millis now);
    /// Takes away the bubble that shows. A duty's note stays away until it changes.
    void dismissBubble();
    /// It takes it up at its next step, so it need not be in sight.
    void setDuty(const Duty& duty);

    /// Moves on to `world.now`, and gives the time of its next change.
    Millis step(const Surroundings& world);
    QList<Event> takeEvents() { return std::exchange(m_events, {}); }

signals:
    void changed();

private:
    void keepInView(Pose& pose) const;
    Millis runBehaviour(const Surroundings& world);
    void replace(BehaviourPtr behaviour);
    void pauseFor(BehaviourPtr behaviour);
    void setPaused(BehaviourPtr behaviour);

    Friend m_friend;
    SharedFrames m_frames;
    const Ground* m_ground;
    QString m_layout; ///< The one that its feet stand in.
    Body m_body;
    Pose m_pose;
    BehaviourPtr m_behaviour;
    BehaviourPtr m_paused;
    bool m_hasBegun = false;
    Notes m_notes;
    QList<Event> m_events;

    QString m_speech;
    Millis m_speaksUntil = never;
    Duty m_duty;
    bool m_isNoteDismissed = false;
    bool m_dirty = true;
};

} // namespace petyard
