#include "senses/wayland/Toplevels.h"

#include <algorithm>
#include <span>

namespace petyard::wayland {

Toplevels::Toplevels(const Globals& globals) : m_manager(globals.bindToplevels())
{
    static constexpr zwlr_foreign_toplevel_manager_v1_listener listener{
        .toplevel = [](void* self, zwlr_foreign_toplevel_manager_v1*,
                       zwlr_foreign_toplevel_handle_v1* handle) { static_cast<Toplevels*>(self)->add(handle); },
        .finished = ignored};
    if (m_manager)
        zwlr_foreign_toplevel_manager_v1_add_listener(m_manager.get(), &listener, this);
}

bool Toplevels::isPresentingOn(const wl_output* output) const
{
    return std::ranges::any_of(
        m_windows, [output](const Window& window) { return window.isPresenting && window.outputs.contains(output); });
}

void Toplevels::add(zwlr_foreign_toplevel_handle_v1* handle)
{
    using Handle = zwlr_foreign_toplevel_handle_v1;
    static constexpr zwlr_foreign_toplevel_handle_v1_listener listener{
        .title = ignored,
        .app_id = ignored,
        .output_enter = [](void* window, Handle*,
                           wl_output* output) { static_cast<Window*>(window)->outputs.insert(output); },
        .output_leave = [](void* window, Handle*,
                           wl_output* output) { static_cast<Window*>(window)->outputs.erase(output); },
        .state =
            [](void* window, Handle*, wl_array* array) {
                const std::span states(static_cast<const uint32_t*>(array->data), array->size / sizeof(uint32_t));
                const auto is = [states](uint32_t state) { return std::ranges::count(states, state) > 0; };
                static_cast<Window*>(window)->isPresenting = is(ZWLR_FOREIGN_TOPLEVEL_HANDLE_V1_STATE_FULLSCREEN) &&
                                                             is(ZWLR_FOREIGN_TOPLEVEL_HANDLE_V1_STATE_ACTIVATED);
            },
        .done = ignored,
        .closed =
            [](void* window, Handle*) {
                static_cast<Window*>(window)->owner.m_windows.remove_if(
                    [window](const Window& each) { return &each == window; });
            }};
    m_windows.push_back({*this, Owned<Handle>(handle)});
    zwlr_foreign_toplevel_handle_v1_add_listener(handle, &listener, &m_windows.back());
}

} // namespace petyard::wayland
