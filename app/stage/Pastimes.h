#pragma once

#include "home/yard/YardPlay.h"
#include "stage/BugVisitor.h"
#include "stage/LawnGifts.h"
#include "stage/behaviours/Fishing.h"

namespace petyard {

/// Starts what the user asks friends to do in the yard, and has the Home keep what their behaviours tell of it.
/// The rules are the behaviours' own.
class Pastimes : public QObject, public YardPlay {
    Q_OBJECT

public:
    Pastimes(Home& home, Stage& stage);

    Line line() const override;
    const LawnGifts& gifts() const { return m_gifts; }
    const BugVisitor& bug() const { return m_bug; }
    /// Where the plate is, while anyone is coming to it or eating.
    std::optional<QPointF> plate() const;

    bool startFishing(const QString& friendId) override;
    std::optional<Find> reelIn() override;
    void stopFishing() override;
    /// With no bug in sight, the friend stirs one up.
    void chaseBug(const QString& friendId);
    void serveTreats(const QString& friendId);
    /// The friend walks to the bed first. With none in sight, it is watered at once.
    void water(const QString& friendId);
    void swing(const QString& friendId);
    /// Reads a letter or greets a visitor at once. For a find, the friend walks there and digs, if it is in sight.
    void open(int surprise, const QString& friendId);
    void thank(const Find& flower, const QString& friendId) override;
    QPointF spotForGift(const QString& kind, std::optional<QPointF> wish) const override
    {
        return m_gifts.spotFor(kind, wish);
    }

signals:
    /// Fishing or the plate.
    void changed();
    /// Something is new in the album, or is there once more.
    void found(const petyard::Find& find);

private:
    behaviours::Fishing* fishing() const;
    const Actor* inYard(const QString& friendId);
    void uncover(int surprise, const QString& friendId);
    void enjoy(const QString& friendId, Snack snack);
    void take(const QString& friendId, const Event& event);

    Home& m_home;
    Stage& m_stage;
    BugVisitor m_bug;
    LawnGifts m_gifts;
    QString m_angler;
    std::optional<Find> m_lastCatch;
    QPointF m_plate;
};

} // namespace petyard
