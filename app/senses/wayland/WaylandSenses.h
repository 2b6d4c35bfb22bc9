#pragma once

#include "senses/Senses.h"
#include "senses/wayland/IdleWatch.h"
#include "senses/wayland/PointerProbe.h"

#include <functional>

namespace petyard::wayland {

/// Wayland tells no program where another's windows are.
class WaylandSenses final : public Senses {
public:
    /// What a program learns only through surfaces of its own. Whoever draws them also signals `screensChanged`.
    struct FromSurfaces {
        const QList<Monitor>& monitors;
        std::function<std::optional<QPointF>()> pointer;
        std::function<void(bool)> watchToplevels;
        const PointerProbe& probe;
        std::function<void()> askProbe;
    };

    WaylandSenses(const Globals& globals, wl_seat* seat, Millis awayAfter, FromSurfaces surfaces);

    Coverage coverage() const override;
    bool countsFromWorkArea() const override { return true; }
    void watchWindows(bool on) override { m_surfaces.watchToplevels(on); }
    QStringList limits() const override;

    Screens screens() const override { return {.monitors = m_surfaces.monitors}; }
    std::optional<QPointF> pointer() override { return m_surfaces.pointer(); }
    std::optional<QPointF> distantPointer() override;
    bool isUserAway() override { return m_idle.isAway(); }

private:
    IdleWatch m_idle;
    bool m_seesFullscreen;
    FromSurfaces m_surfaces;
};

} // namespace petyard::wayland
