#pragma once

#include "senses/Senses.h"

namespace petyard {

/// Public Qt only, which sees no other program's windows.
class PortableSenses final : public Senses {
public:
    explicit PortableSenses(const Clock& clock);

    Coverage coverage() const override;
    QStringList limits() const override;

    Screens screens() const override;
    std::optional<QPointF> pointer() override;
    bool isUserAway() override;

private:
    const Clock& m_clock;
    QPoint m_pointer;
    Millis m_pointerMovedAt;
};

} // namespace petyard
