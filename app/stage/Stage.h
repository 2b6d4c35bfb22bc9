#pragma once

#include "core/Scenery.h"
#include "stage/Actor.h"
#include "stage/FarmGround.h"
#include "stage/Floor.h"
#include "stage/Lawn.h"
#include "stage/Role.h"
#include "stage/UserWatch.h"
#include "stage/toys/ToyBox.h"

#include <QTimer>

namespace petyard {

/// Every actor, and the app's only timer, which sleeps until the next frame is due.
/// The yard, the mini window, the desktop and the farm are views of it.
class Stage : public QObject {
    Q_OBJECT

public:
    Stage(const Clock& clock, quint32 seed, Lawn lawn);

    const Lawn& lawn() const { return m_lawn; }
    const Floor& floor() const { return m_floor; }
    ToyBox& toys() { return m_toys; }
    const ToyBox& toys() const { return m_toys; }
    /// As last seen by the friends there.
    const std::optional<Pointer>& pointerIn(Place place) const
    {
        return place == Place::Yard ? m_yardPointer : m_userWatch.pointer();
    }
    const Ground& ground(Place place) const;
    Millis elapsed() const { return m_clock.elapsed(); }
    QRandomGenerator& random() { return m_random; }
    const Manners& manners() const { return m_manners; }
    using Actors = std::vector<std::unique_ptr<Actor>>;
    /// The friends in the yard and on the desktop.
    const Actors& actors() const { return m_actors; }
    Actor* actor(const QString& id) const;
    bool hasAnyone(Place place) const;
    /// Out of sight, an actor stands still and costs nothing.
    bool isInSight(const Actor& actor) const;
    /// In sight of a user who is there.
    bool keepsCompany(const Actor& actor) const { return isInSight(actor) && !m_userWatch.isUserAway(); }

    /// Brings a friend on, or updates the one that is on.
    void cast(const Friend& pal, SharedFrames frames);
    void release(const QString& id);
    void setManners(const Manners& manners);

    /// The part of the painting where friends can be seen; empty while no window shows it.
    void setYardView(const QRectF& view);
    void setScenery(const Scenery& scenery);
    /// What stands on the lawn, for friends to stay clear of as they do of each other.
    void setLawnOrnaments(const QList<QRectF>& bodies, const QList<LawnSeat>& seats);
    void setScreens(const Screens& screens);
    void pointInYard(QPointF position);
    void setPresence(Presence* presence) { m_userWatch.setPresence(presence); }

    // Directions. One for a friend who is out of sight is dropped.
    using Direction = std::function<void(Actor&, const Surroundings&)>;
    /// Gives whether the friend was in sight.
    bool direct(const QString& id, const Direction& direction);
    /// Whoever else is on an outing to that spot leaves it.
    void start(const QString& id, BehaviourPtr behaviour);
    /// Starts a behaviour or a trick by its name. Gives the clip that shows it, or would if the friend were in sight.
    Result<QString> act(const QString& id, const QString& action);
    void perform(const QString& id, const QString& clip, int loops = 1);
    /// It answers with that clip, if one is given.
    void pat(const QString& id, const QString& clip = {});
    void poke(const QString& id);
    /// The pointer has moved over the friend, with no button down.
    void hover(const QString& id, QPointF position);
    /// An empty text takes the bubble away.
    void say(const QString& id, const QString& text);
    /// The user has clicked the bubble away.
    void dismissBubble(const QString& id);
    /// Unlike the other directions, this also reaches a friend who is out of sight.
    void setDuty(const QString& id, const Duty& duty);
    /// Brings every desktop friend to the bottom of the monitor that `point` is on.
    void recall(QPointF point);
    void rejoice(const QString& id);
    void showGain(const QString& id, int points);
    /// Rejoices, with that picture of `things/` held up.
    void holdUp(const QString& id, const QString& picture);
    /// Whoever sleeps in the cottage comes out.
    void knock();
    void pickUp(const QString& id);
    void dragTo(const QString& id, QPointF feet, std::optional<QPointF> hand = {});
    void letGo(const QString& id);

    /// On the farm are animals, and doubles of the friends who help there.
    Actor* farmActor(const QString& id) const;
    void castOnFarm(const Friend& who, SharedFrames frames, BehaviourPtr routine);
    void keepOnFarm(const QStringList& ids);
    void setFarmShown(bool shown);
    void setFarmAir(const FarmAir& air);
    /// Empty while the farm is not on show.
    std::optional<FarmAir> farmAir() const;
    void soundOnFarm(const QString& name) { emit farmSounded(name); }

    /// While anyone keeps the returned ticket, `previewFrameChanged` follows the idle loop.
    std::shared_ptr<void> watchPreviewFrame();
    int previewFrame() const { return m_previewFrame; }

    /// Brings everything up to the clock's time. The timer calls it.
    void tick();
    /// Has the next tick come by then. Each tick forgets it, so call it on `stepped`.
    void wakeAt(Millis deadline);
    /// When the timer will next call `tick`, by the clock's `elapsed`.
    Millis nextTick() const { return m_nextTick; }

signals:
    /// An actor came, went, or changed its place or name.
    void castChanged();
    /// Where friends stand is worth saving: the user has put one down, or the monitors have changed.
    void placed();
    void farmCastChanged();
    void farmAirChanged();
    void farmSounded(const QString& name);
    /// A direction is for a friend who is not on. If the receiver brings the friend on, it is given.
    void wanted(const QString& id);
    /// After the round in which a behaviour told it.
    void happened(const QString& id, const petyard::Event& event);
    void bubbleDismissed(const QString& id, const QString& text);
    /// The user has let go of a friend, whom the pointer held at that point of its ground.
    void dropped(const QString& id, QPointF hand);
    void mannersChanged();
    void yardViewChanged();
    /// After every round of changes, so that a view can send them together.
    void stepped();
    void previewFrameChanged();
    /// At least once a minute, for whatever goes by the calendar.
    void minutePassed();

private:
    Surroundings surroundings(const Actor& actor);
    /// The window that friends make way for while the user types.
    std::optional<QRectF> windowToKeepClear() const;
    void findFooting();
    void finishRound();
    Millis stepFarm(Millis now);
    Millis stepPreviews(Millis now);

    const Clock& m_clock;
    QRandomGenerator m_random;
    Lawn m_lawn;
    /// As the windows have them. A dark screen shows neither.
    QRectF m_yardView;
    bool m_isFarmOpen = false;
    QList<QRectF> m_lawnOrnaments;
    QList<LawnSeat> m_lawnSeats;
    Floor m_floor;
    FarmGround m_farm;
    FarmAir m_farmAir;
    ToyBox m_toys{*this}; ///< Before the actors, whose behaviours hold its toys.
    Actors m_actors;
    Actors m_farmActors;
    Millis m_farmSteppedAt = -1;
    std::optional<Pointer> m_yardPointer;
    Millis m_yardStirredAt = 0;
    std::optional<QPointF> m_hand;
    bool m_isNight = false;
    int m_hour = 12;
    UserWatch m_userWatch;
    Manners m_manners;
    std::weak_ptr<void> m_previewTicket;
    int m_previewFrame = 0;
    Millis m_nextMinute = 0;
    Millis m_nextTick = never;
    QTimer m_timer;
};

} // namespace petyard
