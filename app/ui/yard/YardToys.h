#pragma once

#include "home/Home.h"
#include "stage/toys/ToyBox.h"
#include "ui/yard/Rows.h"

namespace petyard {

/// The toys and snacks in the yard, as QML shows and handles them. Kinds are the commands' words, and points the
/// painting's.
class YardToys : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    /// `key`, `picture`, `area`, `depth`, and for one that takes clicks its `kind` and `label`.
    Q_PROPERTY(petyard::Rows* pictures READ pictures CONSTANT)
    /// `name`, `label`, `picture`.
    Q_PROPERTY(petyard::Rows* kinds READ kinds CONSTANT)
    Q_PROPERTY(petyard::Rows* snacks READ snacks CONSTANT)
    /// Anywhere.
    Q_PROPERTY(bool anyOut READ isAnyOut NOTIFY changed)
    Q_PROPERTY(bool featherOut READ isFeatherOut NOTIFY changed)

public:
    YardToys(const Home& home, ToyBox& toys);

    Rows* pictures() { return &m_pictures; }
    Rows* kinds() { return &m_kinds; }
    Rows* snacks() { return &m_snacks; }
    bool isAnyOut() const { return !m_toys.all().isEmpty(); }
    bool isFeatherOut() const { return m_toys.find(Place::Yard, ToyKind::Feather) != nullptr; }

    Q_INVOKABLE void press(const QString& kind, QPointF point) { m_toys.press(Place::Yard, kindOf(kind), point); }
    Q_INVOKABLE void dragTo(QPointF point) { m_toys.dragTo(point); }
    Q_INVOKABLE void release() { m_toys.release(); }
    Q_INVOKABLE void poke(const QString& kind) { m_toys.poke(Place::Yard, kindOf(kind)); }
    Q_INVOKABLE void nudge(const QString& kind, QPointF distance) { m_toys.nudge(Place::Yard, kindOf(kind), distance); }
    Q_INVOKABLE void putAway(const QString& kind) { m_toys.putAway(Place::Yard, kindOf(kind)); }

signals:
    void changed();

private:
    static ToyKind kindOf(const QString& kind) { return fromName<ToyKind>(kind).value_or(ToyKind::Ball); }
    void refresh();

    ToyBox& m_toys;
    Rows m_pictures{{"key", "picture", "area", "depth", "kind", "label"}};
    Rows m_kinds{{"name", "label", "picture"}};
    Rows m_snacks{{"name", "label", "picture"}};
};

} // namespace petyard
