#pragma once

#include "ui/yard/YardPart.h"

namespace petyard {

/// Now and then a bug of the season and hour visits the lawn, and a friend can go after it with the net.
class BugHunt : public petyard::YardPart {
    Q_OBJECT
    QML_ANONYMOUS
    /// Empty while none is about.
    Q_PROPERTY(QString picture READ picture NOTIFY changed)
    /// The grass that it is on or over.
    Q_PROPERTY(QPointF spot MEMBER m_spot NOTIFY changed)
    Q_PROPERTY(double altitude READ altitude NOTIFY changed)

public:
    BugHunt(Home& home, Stage& stage);

    QString picture() const { return m_bug != nullptr ? m_bug->picture() : QString(); }
    double altitude() const { return m_bug != nullptr && m_bug->crawls ? 14 : 80; }

    /// With no bug in sight, the friend stirs one up.
    Q_INVOKABLE void chase(const QString& friendId);

protected:
    void follow() override;

private:
    void appear();
    void leave();
    void settle();

    const Species* m_bug = nullptr;
    QPointF m_spot;
    Millis m_until = 0; ///< When the bug leaves, or the next one comes; 0 while the yard is not shown.
    QString m_hunter;
    bool m_hasSwung = false;
    bool m_hasEscaped = false;
};

} // namespace petyard
