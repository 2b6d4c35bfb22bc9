#include "senses/wayland/WaylandSenses.h"

#include "core/Text.h"

namespace petyard::wayland {

WaylandSenses::WaylandSenses(const Globals& globals, wl_seat* seat, Millis awayAfter, FromSurfaces surfaces)
    : m_idle(globals, seat, awayAfter), m_seesFullscreen(globals.offersToplevels()), m_surfaces(std::move(surfaces))
{
}

Senses::Coverage WaylandSenses::coverage() const
{
    return {.pointer = m_surfaces.probe.position().has_value(), .idle = m_idle.works(), .fullscreen = m_seesFullscreen};
}

std::optional<QPointF> WaylandSenses::distantPointer()
{
    m_surfaces.askProbe();
    return m_surfaces.probe.position();
}

QStringList WaylandSenses::limits() const
{
    QStringList limits{Text::tr("Friends cannot see other windows, so they do not sit on title bars.")};
    if (!coverage().pointer)
        limits.append(Text::tr("Friends see the pointer only while it is over one of them."));
    if (!m_idle.works())
        limits.append(Text::tr("Friends cannot tell when you are away, so they do not doze."));
    return limits;
}

} // namespace petyard::wayland
