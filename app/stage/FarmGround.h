#pragma once

#include "stage/Ground.h"

namespace petyard {

/// The farm's ground, in its painting's units. Everyone there keeps to the range of a role.
class FarmGround final : public Ground {
public:
    /// A herd is never still, so it moves in longer steps.
    static constexpr Millis step = 3 * tickMs;

    void setShown(bool shown) { m_isShown = shown; }

    bool isShown() const override { return m_isShown; }
    Millis stepMs() const override { return step; }

private:
    bool m_isShown = false;
};

} // namespace petyard
