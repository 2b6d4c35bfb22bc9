#pragma once

#include "senses/wayland/Owned.h"

#include <optional>
#include <set>
#include <string_view>

namespace petyard::wayland {

/// What the compositor offers. Anything it lacks is null.
class Globals {
public:
    explicit Globals(wl_display* display);
    Globals(const Globals&) = delete;
    Globals& operator=(const Globals&) = delete;

    bool canShowPanes() const;

    /// Outputs and seats greet whoever binds them, so they are bound by those who listen.
    Owned<wl_output> bindOutput(uint32_t name) const;
    Owned<wl_seat> bindSeat() const;

    bool offersToplevels() const { return m_toplevelManager.has_value(); }
    Owned<zwlr_foreign_toplevel_manager_v1> bindToplevels() const;

    Owned<wl_compositor> compositor;
    Owned<wl_subcompositor> subcompositor;
    Owned<wl_shm> shm;
    Owned<wp_viewporter> viewporter;
    Owned<zwlr_layer_shell_v1> layerShell;
    Owned<zxdg_output_manager_v1> outputManager;
    Owned<ext_idle_notifier_v1> idleNotifier;
    Owned<org_kde_kwin_idle> kdeIdle;
    Owned<ext_output_image_capture_source_manager_v1> cursorSources;
    Owned<ext_image_copy_capture_manager_v1> cursorSessions;
    /// The names of the outputs that are plugged in, the oldest first.
    std::set<uint32_t> outputs;

private:
    void add(uint32_t name, std::string_view interface, uint32_t version);

    Owned<wl_registry> m_registry;
    std::optional<uint32_t> m_firstSeat;
    std::optional<uint32_t> m_toplevelManager;
};

} // namespace petyard::wayland
