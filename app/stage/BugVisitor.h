#pragma once

#include "home/Home.h"
#include "stage/Stage.h"

namespace petyard {

/// Now and then a bug of the season and hour visits the lawn. It moves only at wake-ups that friends cause anyway.
class BugVisitor : public QObject {
    Q_OBJECT

public:
    BugVisitor(const Home& home, Stage& stage);

    /// Null while none is about.
    const Species* species() const { return m_species; }
    /// The grass that it is on or over.
    QPointF spot() const { return m_spot; }
    double altitude() const { return m_species != nullptr && m_species->crawls ? 14 : 80; }
    bool isChased() const;

    void appear();
    /// Flies to another spot, unless it has got away once already.
    bool escape();
    void leave();

signals:
    void changed();

private:
    void comeOrGo();
    void settle();

    const Home& m_home;
    Stage& m_stage;
    const Species* m_species = nullptr;
    QPointF m_spot;
    Millis m_until = 0; ///< When it leaves, or the next one comes; 0 while the yard is not shown.
    bool m_hasEscaped = false;
};

} // namespace petyard
