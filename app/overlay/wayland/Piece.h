#pragma once

#include "overlay/wayland/SlidePool.h"
#include "senses/wayland/Globals.h"

namespace petyard::wayland {

/// A pane on one output: a subsurface that takes no input. Its changes show when its parent is committed.
class Piece {
public:
    Piece(const Globals& globals, wl_surface* parent);

    wl_surface* surface() const { return m_surface.get(); }
    /// Whether anything changed.
    bool show(const std::shared_ptr<const BufferSlide>& slide, QPoint position);
    void placeAbove(wl_surface* other);

private:
    std::shared_ptr<const BufferSlide> m_slide;
    QPoint m_position;
    Owned<wl_surface> m_surface;
    Owned<wl_subsurface> m_subsurface;
    Owned<wp_viewport> m_viewport;
};

/// A surface that lets every click through.
Owned<wl_surface> createUntouchableSurface(const Globals& globals);

} // namespace petyard::wayland
