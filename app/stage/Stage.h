#pragma once

#include "stage/Actor.h"
#include "stage/Floor.h"
#include "stage/Lawn.h"
#include "stage/Lookout.h"

#include <QTimer>

namespace petyard {

/// Every actor, and the app's only timer, which sleeps until the next frame is due.
/// The yard, the mini window and the desktop are views of it.
class Stage : public QObject {
    Q_OBJECT

public:
    Stage(const Clock& clock, quint32 seed, Lawn lawn);

    const Lawn& lawn() const { return m_lawn; }
    const Floor& floor() const { return m_floor; }
    const Manners& manners() const { return m_manners; }
    const Ground& ground(Place place) const;
    const std::vector<std::unique_ptr<Actor>>& actors() const { return m_actors; }
    Actor* actor(const QString& id) const;
    bool hasAnyone(Place place) const;
    /// Out of sight, an actor stands still and costs nothing.
    bool isInSight(const Actor& actor) const;

    /// Brings a friend on, or updates the one that is on.
    void cast(const Friend& pal, SharedFrames frames);
    void release(const QString& id);
    void setManners(const Manners& manners);

    /// The part of the painting where friends can be seen; empty while no window shows it.
    void setYardView(const QRectF& view);
    void setScreens(const Screens& screens);
    void pointInYard(QPointF position);
    void setPresence(Presence* presence) { m_lookout.setPresence(presence); }

    void perform(const QString& id, State state, int loops = 1);
    void pat(const QString& id);
    /// An empty text takes the bubble away.
    void say(const QString& id, const QString& text);
    /// Brings every desktop friend to the bottom of the monitor that `point` is on.
    void recall(QPointF point);
    void pickUp(const QString& id);
    void dragTo(const QString& id, QPointF feet);
    void letGo(const QString& id);

    /// While anyone keeps the returned ticket, `previewFrameChanged` follows the idle loop.
    std::shared_ptr<void> watchPreviewFrame();
    int previewFrame() const { return m_previewFrame; }

    /// Brings everything up to the clock's time. The timer calls it.
    void tick();
    /// When the timer will next call `tick`, by the clock's `elapsed`.
    Millis nextTick() const { return m_nextTick; }

signals:
    /// An actor came, went, or changed its place or name.
    void castChanged();
    /// Where friends stand is worth saving: the user has put one down, or the monitors have changed.
    void placed();
    void mannersChanged();
    /// After every round of changes, so that a view can send them together.
    void stepped();
    void previewFrameChanged();
    /// At least once a minute, for whatever goes by the calendar.
    void minutePassed();

private:
    Surroundings surroundings(const Actor& actor);
    void direct(const QString& id, const std::function<void(Actor&)>& direction);
    void findFooting();
    Millis step(Actor& actor);
    void greetNeighbour(Actor& comer);
    Millis stepPreviews(Millis now);
    void wakeAt(Millis deadline);

    const Clock& m_clock;
    QRandomGenerator m_random;
    Lawn m_lawn;
    Floor m_floor;
    std::vector<std::unique_ptr<Actor>> m_actors;
    std::optional<Pointer> m_yardPointer;
    Lookout m_lookout;
    Manners m_manners;
    std::weak_ptr<void> m_previewTicket;
    int m_previewFrame = 0;
    Millis m_nextMinute = 0;
    Millis m_nextTick = never;
    QTimer m_timer;
};

} // namespace petyard
