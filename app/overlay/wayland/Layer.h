#pragma once

#include "overlay/wayland/Piece.h"
#include "overlay/wayland/WaylandPane.h"

#include <QDeadlineTimer>

#include <unordered_map>

namespace petyard::wayland {

/// A clear surface over one output's work area, and the parent of the pieces there. It takes their input too: it
/// stands still, so pointer positions never depend on how far a drag has got, and it outlasts a pane that leaves.
class Layer {
public:
    /// With no output, the compositor picks one. `clearDot` is one clear pixel, which it stretches.
    Layer(const Globals& globals, wl_output* output, wl_buffer* clearDot);
    Q_DISABLE_COPY_MOVE(Layer)

    wl_surface* surface() const { return m_surface.get(); }
    /// Empty until the compositor has told.
    QSize size() const { return m_size; }
    bool isClosed() const { return m_closed; }
    /// The compositor has stopped asking for frames: the monitor is off, locked or covered. Its asking again is an
    /// event.
    bool isUnseen() const { return m_isUnseen; }
    bool hasChanges() const { return m_changed; }

    // Panes come from the lowest up. `area` is the output's place on the desktop.
    void showPanes(const QList<WaylandPane*>& panes, QRect area);
    /// Gives the number of rectangles that it took.
    int takeInputOf(const QList<WaylandPane*>& panes, QRect area);
    void keepBehind(bool isBehind);
    void forget(const WaylandPane* pane);
    /// Makes all changes visible at once.
    void commit();

private:
    void configure(uint32_t serial, QSize size);
    void watchFrames();
    void restack(const QList<WaylandPane*>& panes);

    const Globals& m_globals;
    wl_buffer* m_clearDot;
    Owned<wl_surface> m_surface;
    Owned<zwlr_layer_surface_v1> m_role;
    Owned<wp_viewport> m_viewport;
    /// Used again and again, as the compositor answers each destruction.
    Owned<wl_region> m_region;
    std::unordered_map<const WaylandPane*, Piece> m_pieces;
    QRegion m_input;
    QSize m_size;
    bool m_changed = false;
    bool m_isBehind = false;
    Owned<wl_callback> m_frame;
    QDeadlineTimer m_frameDue;
    int m_commitsSinceAsking = 0;
    bool m_getsFrames = false;
    bool m_isUnseen = false;
    bool m_closed = false;
};

} // namespace petyard::wayland
