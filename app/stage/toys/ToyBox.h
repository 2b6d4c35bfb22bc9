#pragma once

#include "core/Result.h"
#include "core/Screens.h"
#include "stage/ThrowMeter.h"
#include "stage/toys/ToyPictures.h"

#include <QObject>

namespace petyard {

class Stage;

/// The toys that are out: at most one of a kind in the yard, and one on the desktop. It moves them, and friends'
/// behaviours do the playing.
class ToyBox : public QObject {
    Q_OBJECT

public:
    explicit ToyBox(Stage& stage);

    const Stage& stage() const { return m_stage; }
    const QList<SharedToy>& all() const { return m_toys; }
    /// Null unless it is out.
    SharedToy find(Place place, ToyKind kind) const;
    bool isInSight(const Toy& toy) const;
    const QList<ToyPicture>& pictures() const { return m_pictures; }

    /// Puts it beside a friend who is in sight, and offers it to that friend.
    Status bringOut(ToyKind kind, const QString& friendId);
    void putAway(Place place, ToyKind kind);
    void putAllAway();
    /// A friend who is out of sight gets nothing, which is no error.
    Status feed(const QString& friendId, Snack snack);
    /// The snack shows for as long as the answer is kept.
    std::shared_ptr<Morsel> serve(const Actor& eater, Snack snack);

    // The left button on a toy, in any view: a drag carries and throws it, and a click is a `poke`.
    void press(Place place, ToyKind kind, QPointF position);
    void dragTo(QPointF position);
    void release();
    /// Tosses the ball, or calls someone to the cushion or the box.
    void poke(Place place, ToyKind kind);
    /// Moves it by a key.
    void nudge(Place place, ToyKind kind, QPointF distance);

    /// Before the actors' steps. Gives the time of its next change.
    Millis step(Millis now);
    /// After a ground or the manners have changed.
    void findFooting();
    /// Before the desktop becomes `next`: toys go along with the windows that they lie on.
    void ride(const Screens& next);
    /// What lies there for friends to stay clear of.
    QList<QRectF> bodiesOn(const Ground& ground) const;

signals:
    /// `strength` is from 0 to 1.
    void bounced(double strength);
    void picturesChanged();

private:
    struct Hold {
        SharedToy toy;
        QPointF pressedAt;
        QPointF baseAtPress;
        bool hasMoved = false;
        ThrowMeter meter;
    };

    /// From whoever is playing with it.
    void take(Toy& toy);
    void offer(Toy& toy, const QString& friendId = {});
    void setBeside(Toy& toy, const Actor& pal, const Surroundings& world);
    void toss(Toy& ball);
    Millis stepFeather(Toy& feather, Millis now);
    void removeIf(const std::function<bool(const Toy&)>& goes);
    /// After the actors' steps, since what they carry moves with them.
    void show();

    Stage& m_stage;
    QList<SharedToy> m_toys;
    std::vector<std::weak_ptr<Morsel>> m_morsels;
    std::optional<Hold> m_hold;
    QList<ToyPicture> m_pictures;
};

} // namespace petyard
