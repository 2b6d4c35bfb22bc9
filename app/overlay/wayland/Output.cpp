#include "overlay/wayland/Output.h"

#include <cmath>

namespace petyard::wayland {
namespace {

/// `wl_output` rounds a scale up to a whole number, so it is taken from the sizes. The longer sides are compared, as
/// the monitor may be turned. Compositors count scales in 120ths, which undoes the rounding of the logical size.
double scaleBetween(QSize pixels, QSize units)
{
    if (pixels.isEmpty() || units.isEmpty())
        return 1;
    const double ratio = 1.0 * std::max(pixels.width(), pixels.height()) / std::max(units.width(), units.height());
    return std::max(1.0, std::round(ratio * 120)) / 120;
}

} // namespace

Output::Output(const Globals& globals, uint32_t name, wl_buffer* clearDot)
    : m_globals(globals), m_clearDot(clearDot), m_output(globals.bindOutput(name)),
      m_logical(zxdg_output_manager_v1_get_xdg_output(globals.outputManager.get(), m_output.get())),
      m_layer(std::make_unique<Layer>(globals, m_output.get(), clearDot))
{
    static constexpr auto done = [](void* self, auto*) { static_cast<Output*>(self)->described(); };
    static constexpr wl_output_listener physical{
        .geometry = ignored,
        .mode =
            [](void* self, wl_output*, uint32_t flags, int32_t width, int32_t height, int32_t /*refresh*/) {
                if ((flags & WL_OUTPUT_MODE_CURRENT) != 0)
                    static_cast<Output*>(self)->m_pixels = {width, height};
            },
        .done = done,
        .scale = ignored};
    static constexpr zxdg_output_v1_listener logical{
        .logical_position = [](void* self, zxdg_output_v1*, int32_t x,
                               int32_t y) { static_cast<Output*>(self)->m_pendingArea.moveTo(x, y); },
        .logical_size =
            [](void* self, zxdg_output_v1*, int32_t width, int32_t height) {
                static_cast<Output*>(self)->m_pendingArea.setSize({width, height});
            },
        .done = done};
    wl_output_add_listener(m_output.get(), &physical, this);
    zxdg_output_v1_add_listener(m_logical.get(), &logical, this);
}

void Output::described()
{
    m_area = m_pendingArea;
    m_scale = scaleBetween(m_pixels, m_area.size());
    // A compositor may close the layer of a monitor that it switches off, and keep the output.
    if (m_layer->isClosed())
        m_layer = std::make_unique<Layer>(m_globals, m_output.get(), m_clearDot);
}

Layer* Output::layer() const
{
    return m_area.isEmpty() || m_layer->size().isEmpty() || m_layer->isClosed() ? nullptr : m_layer.get();
}

Monitor Output::monitor() const
{
    // A layer learns how much room panels take, and not on which side. Counting from the layer's own corner is
    // exact within a monitor, and between monitors whose top and left panels are alike.
    return {.area = m_area,
            .workArea = QRect(m_area.topLeft(), m_layer->size()) & m_area,
            .scale = m_scale,
            .presenting = m_layer->isUnseen()};
}

} // namespace petyard::wayland
