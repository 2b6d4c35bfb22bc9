#pragma once

#include "ui/yard/YardPart.h"

namespace petyard {

/// A plate on the lawn, which the chosen friend and those nearest come for.
class Treats : public petyard::YardPart {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool served READ isServed NOTIFY changed)
    Q_PROPERTY(QPointF spot MEMBER m_spot NOTIFY changed)

public:
    using YardPart::YardPart;

    bool isServed() const { return !m_guests.isEmpty(); }

    Q_INVOKABLE void serve(const QString& friendId);

protected:
    void follow() override;

private:
    QPointF m_spot;
    QMap<QString, bool> m_guests; ///< Whether each has reached the plate.
};

} // namespace petyard
