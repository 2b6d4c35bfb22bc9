#pragma once

#include "home/YardActions.h"
#include "stage/BugVisitor.h"
#include "stage/behaviours/Fishing.h"

namespace petyard {

/// Starts what the user asks friends to do in the yard, and has the Home keep what their behaviours tell of it.
/// The rules are the behaviours' own.
class Pastimes : public QObject {
    Q_OBJECT

public:
    Pastimes(Home& home, Stage& stage);

    /// Null while nobody fishes.
    const behaviours::Fishing* fishing() const;
    const BugVisitor& bug() const { return m_bug; }
    /// Where the plate is, while anyone is coming to it or eating.
    std::optional<QPointF> plate() const;

    /// Each gives false where nothing came of it, as for a friend who is not in sight in the yard.
    bool startFishing(const QString& friendId);
    bool reelIn();
    bool stopFishing();
    /// With no bug in sight, the friend stirs one up.
    bool chaseBug(const QString& friendId);
    bool serveTreats(const QString& friendId);
    /// The friend walks to the bed first.
    bool water(const QString& friendId);
    /// The friend has been given that flower.
    void thank(const yard::Find& flower, const QString& friendId);

signals:
    /// Fishing or the plate.
    void changed();
    /// Something is new in the album, or is there once more.
    void found(const petyard::yard::Find& find);

private:
    const Actor* inYard(const QString& friendId);
    void take(const QString& friendId, const Event& event);
    template <typename Value>
    bool isSaved(const Result<Value>& result);

    Home& m_home;
    Stage& m_stage;
    BugVisitor m_bug;
    QString m_angler;
    QPointF m_plate;
};

} // namespace petyard
