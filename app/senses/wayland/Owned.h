#pragma once

#include <cursor-session.h>
#include <ext-idle-notify-v1.h>
#include <idle.h>
#include <layer-shell.h>
#include <viewporter.h>
#include <wayland-client.h>
#include <wayland-cursor.h>
#include <wlr-foreign-toplevel-management-unstable-v1.h>
#include <xdg-output-unstable-v1.h>

#include <memory>

namespace petyard::wayland {

struct Release {
    void operator()(ext_idle_notification_v1* object) const { ext_idle_notification_v1_destroy(object); }
    void operator()(ext_idle_notifier_v1* object) const { ext_idle_notifier_v1_destroy(object); }
    void operator()(ext_image_capture_source_v1* object) const { ext_image_capture_source_v1_destroy(object); }
    void operator()(ext_image_copy_capture_cursor_session_v1* object) const
    {
        ext_image_copy_capture_cursor_session_v1_destroy(object);
    }
    void operator()(ext_image_copy_capture_manager_v1* object) const
    {
        ext_image_copy_capture_manager_v1_destroy(object);
    }
    void operator()(ext_output_image_capture_source_manager_v1* object) const
    {
        ext_output_image_capture_source_manager_v1_destroy(object);
    }
    void operator()(org_kde_kwin_idle* object) const { org_kde_kwin_idle_destroy(object); }
    void operator()(org_kde_kwin_idle_timeout* object) const { org_kde_kwin_idle_timeout_release(object); }
    void operator()(wl_buffer* object) const { wl_buffer_destroy(object); }
    void operator()(wl_callback* object) const { wl_callback_destroy(object); }
    void operator()(wl_compositor* object) const { wl_compositor_destroy(object); }
    void operator()(wl_cursor_theme* object) const { wl_cursor_theme_destroy(object); }
    void operator()(wl_display* object) const { wl_display_disconnect(object); }
    void operator()(wl_output* object) const { wl_output_release(object); }
    void operator()(wl_pointer* object) const { wl_pointer_release(object); }
    void operator()(wl_region* object) const { wl_region_destroy(object); }
    void operator()(wl_registry* object) const { wl_registry_destroy(object); }
    void operator()(wl_seat* object) const { wl_seat_release(object); }
    void operator()(wl_shm* object) const { wl_shm_destroy(object); }
    void operator()(wl_shm_pool* object) const { wl_shm_pool_destroy(object); }
    void operator()(wl_subcompositor* object) const { wl_subcompositor_destroy(object); }
    void operator()(wl_subsurface* object) const { wl_subsurface_destroy(object); }
    void operator()(wl_surface* object) const { wl_surface_destroy(object); }
    void operator()(wp_viewport* object) const { wp_viewport_destroy(object); }
    void operator()(wp_viewporter* object) const { wp_viewporter_destroy(object); }
    void operator()(zwlr_foreign_toplevel_handle_v1* object) const { zwlr_foreign_toplevel_handle_v1_destroy(object); }
    void operator()(zwlr_foreign_toplevel_manager_v1* object) const
    {
        zwlr_foreign_toplevel_manager_v1_stop(object);
        zwlr_foreign_toplevel_manager_v1_destroy(object);
    }
    /// The versions that are bound have no request for this.
    void operator()(zwlr_layer_shell_v1* object) const { wl_proxy_destroy(reinterpret_cast<wl_proxy*>(object)); }
    void operator()(zwlr_layer_surface_v1* object) const { zwlr_layer_surface_v1_destroy(object); }
    void operator()(zxdg_output_manager_v1* object) const { zxdg_output_manager_v1_destroy(object); }
    void operator()(zxdg_output_v1* object) const { zxdg_output_v1_destroy(object); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Release>;

/// For an event of no interest: libwayland aborts on an empty slot in a listener.
constexpr auto ignored = [](auto...) {};

} // namespace petyard::wayland
