#pragma once

#include "overlay/wayland/Layer.h"

namespace petyard::wayland {

/// A monitor: where it lies, and our layer on it.
class Output {
public:
    Output(const Globals& globals, uint32_t name, wl_buffer* clearDot);
    Q_DISABLE_COPY_MOVE(Output)

    /// Null until the compositor has described both, and after it has closed the layer.
    Layer* layer() const;
    wl_output* handle() const { return m_output.get(); }
    QRect area() const { return m_area; }
    /// Only while there is a layer.
    Monitor monitor() const;
    void forget(const WaylandPane* pane) { m_layer->forget(pane); }

private:
    void described();

    const Globals& m_globals;
    wl_buffer* m_clearDot;
    Owned<wl_output> m_output;
    Owned<zxdg_output_v1> m_logical;
    std::unique_ptr<Layer> m_layer;
    QSize m_pixels;
    QRect m_pendingArea;
    QRect m_area;
    double m_scale = 1;
};

} // namespace petyard::wayland
