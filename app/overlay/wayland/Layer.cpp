#include "overlay/wayland/Layer.h"

namespace petyard::wayland {

Layer::Layer(const Globals& globals, wl_output* output, wl_buffer* clearDot)
    : m_globals(globals), m_clearDot(clearDot), m_surface(createUntouchableSurface(globals)),
      m_role(zwlr_layer_shell_v1_get_layer_surface(globals.layerShell.get(), surface(), output,
                                                   ZWLR_LAYER_SHELL_V1_LAYER_TOP, "petyard")),
      m_viewport(wp_viewporter_get_viewport(globals.viewporter.get(), surface())),
      m_region(wl_compositor_create_region(globals.compositor.get()))
{
    static constexpr zwlr_layer_surface_v1_listener listener{
        .configure =
            [](void* self, zwlr_layer_surface_v1*, uint32_t serial, uint32_t width, uint32_t height) {
                static_cast<Layer*>(self)->configure(serial, {static_cast<int>(width), static_cast<int>(height)});
            },
        .closed = [](void* self, zwlr_layer_surface_v1*) { static_cast<Layer*>(self)->m_closed = true; }};
    zwlr_layer_surface_v1_add_listener(m_role.get(), &listener, this);
    // By default it takes no keyboard, and gets the room that panels leave.
    zwlr_layer_surface_v1_set_anchor(m_role.get(),
                                     ZWLR_LAYER_SURFACE_V1_ANCHOR_TOP | ZWLR_LAYER_SURFACE_V1_ANCHOR_BOTTOM |
                                         ZWLR_LAYER_SURFACE_V1_ANCHOR_LEFT | ZWLR_LAYER_SURFACE_V1_ANCHOR_RIGHT);
    wl_surface_commit(surface());
}

void Layer::configure(uint32_t serial, QSize size)
{
    zwlr_layer_surface_v1_ack_configure(m_role.get(), serial);
    if (size.isEmpty() || size == m_size)
        return;
    m_size = size;
    wp_viewport_set_destination(m_viewport.get(), size.width(), size.height());
    wl_surface_attach(surface(), m_clearDot, 0, 0);
    wl_surface_damage(surface(), 0, 0, size.width(), size.height());
    m_changed = true;
}

void Layer::showPanes(const QList<WaylandPane*>& panes, QRect area)
{
    bool added = false;
    for (const WaylandPane* pane : panes) {
        if (!pane->rect().intersects(area)) {
            forget(pane);
            continue;
        }
        const auto [entry, isNew] = m_pieces.try_emplace(pane, m_globals, surface());
        added |= isNew;
        m_changed |= entry->second.show(pane->slide(), pane->rect().topLeft() - area.topLeft());
    }
    if (added)
        restack(panes);
}

void Layer::restack(const QList<WaylandPane*>& panes)
{
    wl_surface* below = surface();
    for (const WaylandPane* pane : panes) {
        if (const auto entry = m_pieces.find(pane); entry != m_pieces.end()) {
            entry->second.placeAbove(below);
            below = entry->second.surface();
        }
    }
}

int Layer::takeInputOf(const QList<WaylandPane*>& panes, QRect area)
{
    QRegion input;
    for (const WaylandPane* pane : panes) {
        if (m_pieces.contains(pane))
            input += pane->input().translated(pane->rect().topLeft() - area.topLeft());
    }
    if (input == m_input)
        return 0;
    const QRect old = std::exchange(m_input, input).boundingRect();
    wl_region_subtract(m_region.get(), old.x(), old.y(), old.width(), old.height());
    for (const QRect& rect : input)
        wl_region_add(m_region.get(), rect.x(), rect.y(), rect.width(), rect.height());
    wl_surface_set_input_region(surface(), m_region.get());
    m_changed = true;
    return input.rectCount();
}

void Layer::keepBehind(bool isBehind)
{
    if (zwlr_layer_surface_v1_get_version(m_role.get()) < ZWLR_LAYER_SURFACE_V1_SET_LAYER_SINCE_VERSION ||
        std::exchange(m_isBehind, isBehind) == isBehind)
        return;
    zwlr_layer_surface_v1_set_layer(m_role.get(),
                                    isBehind ? ZWLR_LAYER_SHELL_V1_LAYER_BOTTOM : ZWLR_LAYER_SHELL_V1_LAYER_TOP);
    m_changed = true;
}

void Layer::forget(const WaylandPane* pane)
{
    m_changed |= m_pieces.erase(pane) > 0;
}

void Layer::commit()
{
    if (!std::exchange(m_changed, false))
        return;
    watchFrames();
    wl_surface_commit(surface());
}

void Layer::watchFrames()
{
    // The count keeps a stall of our own from looking like the compositor's silence.
    constexpr int fewestCommits = 3;
    constexpr int patienceMs = 1000;
    static constexpr wl_callback_listener listener{.done = [](void* data, wl_callback*, uint32_t) {
        auto* self = static_cast<Layer*>(data);
        self->m_frame.reset();
        self->m_getsFrames = true;
        self->m_isUnseen = false;
    }};
    if (m_frame) {
        m_isUnseen = m_getsFrames && ++m_commitsSinceAsking >= fewestCommits && m_frameDue.hasExpired();
    } else if (m_frameDue.hasExpired()) {
        m_frame.reset(wl_surface_frame(surface()));
        wl_callback_add_listener(m_frame.get(), &listener, this);
        m_frameDue.setRemainingTime(patienceMs);
        m_commitsSinceAsking = 0;
    }
}

} // namespace petyard::wayland
