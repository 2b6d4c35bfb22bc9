#pragma once

#include "convert/shimeji/Xml.h"

#include <QSet>

namespace petyard::convert::shimeji {

/// What Petyard has no use for.
enum class Skipped { No, Breeding, Windows, Links, Others };

/// A pack's actions by name, and the art that each comes down to. Nothing in them is ever evaluated.
class Script {
public:
    /// An action with poses, as something refers to it.
    struct Use {
        const Element* action = nullptr;
        QString duration; ///< In ticks, or a script; empty for once through.
    };

    explicit Script(Element mascot);
    Q_DISABLE_COPY_MOVE(Script)

    /// The named ones, in the order of the file.
    const QList<const Element*>& actions() const { return m_actions; }
    /// In any letter case. Null if there is none.
    const Element* find(const QString& name) const { return m_byName.value(name.toLower()); }
    /// What it plays, in order. A choice gives its first branch.
    QList<Use> usesOf(const Element* action) const;
    bool hasScripts() const;

private:
    void gather(const Element& action, const QString& duration, QList<const Element*>& above, QList<Use>& uses,
                int& visitsLeft) const;

    Element m_mascot;
    QList<const Element*> m_actions;
    QHash<QString, const Element*> m_byName;
};

/// Of an `Embedded` action, without its package.
QString classOf(const Element& action);
Skipped whySkipped(const Element& action);
bool hasPoses(const Element& action);
/// Without a border, it needs none.
bool suitsFloor(const Element& action);

} // namespace petyard::convert::shimeji
