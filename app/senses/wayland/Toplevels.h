#pragma once

#include "senses/wayland/Globals.h"

#include <QtGlobal>

#include <list>

namespace petyard::wayland {

/// Other programs' windows, as a taskbar hears of them: with their states and monitors, and without their places.
class Toplevels {
public:
    explicit Toplevels(const Globals& globals);
    Q_DISABLE_COPY_MOVE(Toplevels)

    /// Whether the window that has the keyboard is fullscreen there. Any other may be on a hidden workspace.
    bool isPresentingOn(const wl_output* output) const;

private:
    struct Window {
        Toplevels& owner;
        Owned<zwlr_foreign_toplevel_handle_v1> handle;
        std::set<const wl_output*> outputs;
        bool isPresenting = false;
    };

    void add(zwlr_foreign_toplevel_handle_v1* handle);

    Owned<zwlr_foreign_toplevel_manager_v1> m_manager;
    std::list<Window> m_windows;
};

} // namespace petyard::wayland
