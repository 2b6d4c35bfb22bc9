#include "senses/wayland/Globals.h"

namespace petyard::wayland {
namespace {

constexpr uint32_t outputVersion = 3;
constexpr uint32_t toplevelsWithFullscreen = 2;
constexpr uint32_t seatVersion = 5;

} // namespace

Globals::Globals(wl_display* display) : m_registry(wl_display_get_registry(display))
{
    static constexpr wl_registry_listener listener{
        .global = [](void* self, wl_registry*, uint32_t name, const char* interface,
                     uint32_t version) { static_cast<Globals*>(self)->add(name, interface, version); },
        .global_remove = [](void* self, wl_registry*,
                            uint32_t name) { static_cast<Globals*>(self)->outputs.erase(name); }};
    wl_registry_add_listener(m_registry.get(), &listener, this);
}

bool Globals::canShowPanes() const
{
    return compositor && subcompositor && shm && viewporter && layerShell && outputManager;
}

Owned<wl_output> Globals::bindOutput(uint32_t name) const
{
    return Owned<wl_output>(
        static_cast<wl_output*>(wl_registry_bind(m_registry.get(), name, &wl_output_interface, outputVersion)));
}

Owned<wl_seat> Globals::bindSeat() const
{
    if (!m_firstSeat)
        return nullptr;
    return Owned<wl_seat>(
        static_cast<wl_seat*>(wl_registry_bind(m_registry.get(), *m_firstSeat, &wl_seat_interface, seatVersion)));
}

Owned<zwlr_foreign_toplevel_manager_v1> Globals::bindToplevels() const
{
    void* bound = m_toplevelManager
                      ? wl_registry_bind(m_registry.get(), *m_toplevelManager,
                                         &zwlr_foreign_toplevel_manager_v1_interface, toplevelsWithFullscreen)
                      : nullptr;
    return Owned<zwlr_foreign_toplevel_manager_v1>(static_cast<zwlr_foreign_toplevel_manager_v1*>(bound));
}

void Globals::add(uint32_t name, std::string_view interface, uint32_t version)
{
    const auto is = [&](const wl_interface& wanted, uint32_t least) {
        return interface == wanted.name && version >= least;
    };
    const auto bind = [&]<typename Object>(Owned<Object>& object, const wl_interface& wanted, uint32_t least) {
        if (!object && is(wanted, least))
            object.reset(static_cast<Object*>(wl_registry_bind(m_registry.get(), name, &wanted, least)));
    };
    bind(compositor, wl_compositor_interface, 4);
    bind(subcompositor, wl_subcompositor_interface, 1);
    bind(shm, wl_shm_interface, 1);
    bind(viewporter, wp_viewporter_interface, 1);
    // The second version can move a surface to another layer.
    bind(layerShell, zwlr_layer_shell_v1_interface, 2);
    bind(layerShell, zwlr_layer_shell_v1_interface, 1);
    bind(outputManager, zxdg_output_manager_v1_interface, 1);
    bind(idleNotifier, ext_idle_notifier_v1_interface, 1);
    bind(kdeIdle, org_kde_kwin_idle_interface, 1);
    bind(cursorSources, ext_output_image_capture_source_manager_v1_interface, 1);
    bind(cursorSessions, ext_image_copy_capture_manager_v1_interface, 1);
    if (is(zwlr_foreign_toplevel_manager_v1_interface, toplevelsWithFullscreen))
        m_toplevelManager = name;
    if (is(wl_output_interface, outputVersion))
        outputs.insert(name);
    if (is(wl_seat_interface, seatVersion) && !m_firstSeat)
        m_firstSeat = name;
}

} // namespace petyard::wayland
