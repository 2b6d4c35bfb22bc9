#include "overlay/wayland/Piece.h"

namespace petyard::wayland {

Owned<wl_surface> createUntouchableSurface(const Globals& globals)
{
    Owned<wl_surface> surface(wl_compositor_create_surface(globals.compositor.get()));
    const Owned<wl_region> nowhere(wl_compositor_create_region(globals.compositor.get()));
    wl_surface_set_input_region(surface.get(), nowhere.get());
    return surface;
}

Piece::Piece(const Globals& globals, wl_surface* parent)
    : m_surface(createUntouchableSurface(globals)),
      m_subsurface(wl_subcompositor_get_subsurface(globals.subcompositor.get(), surface(), parent)),
      m_viewport(wp_viewporter_get_viewport(globals.viewporter.get(), surface()))
{
}

bool Piece::show(const std::shared_ptr<const BufferSlide>& slide, QPoint position)
{
    if (slide == m_slide && position == m_position)
        return false;
    if (position != m_position)
        wl_subsurface_set_position(m_subsurface.get(), position.x(), position.y());
    if (!m_slide || slide->size != m_slide->size)
        wp_viewport_set_destination(m_viewport.get(), slide->size.width(), slide->size.height());
    if (slide != m_slide) {
        wl_surface_attach(surface(), slide->buffer.get(), 0, 0);
        wl_surface_damage(surface(), 0, 0, slide->size.width(), slide->size.height());
    }
    // Also for a mere move: wlroots repaints the old place only when the subsurface itself is committed.
    wl_surface_commit(surface());
    m_slide = slide;
    m_position = position;
    return true;
}

void Piece::placeAbove(wl_surface* other)
{
    wl_subsurface_place_above(m_subsurface.get(), other);
}

} // namespace petyard::wayland
