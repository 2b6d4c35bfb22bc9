#include "overlay/wayland/HandCursor.h"

#include <QByteArray>
#include <QSize>

namespace petyard::wayland {
namespace {

constexpr int usualCursorSize = 24;

wl_cursor_theme* loadTheme(wl_shm* shm, int scale)
{
    const QByteArray name = qgetenv("XCURSOR_THEME");
    const int size = qEnvironmentVariableIntValue("XCURSOR_SIZE");
    return wl_cursor_theme_load(name.isEmpty() ? nullptr : name.constData(),
                                (size > 0 ? size : usualCursorSize) * scale, shm);
}

wl_cursor_image* findHand(wl_cursor_theme* theme)
{
    for (const char* name : {"pointer", "hand2", "hand1", "left_ptr"}) {
        if (const wl_cursor* cursor = wl_cursor_theme_get_cursor(theme, name))
            return cursor->images[0];
    }
    return nullptr;
}

} // namespace

HandCursor::HandCursor(const Globals& globals, int scale)
    : m_scale(scale), m_theme(loadTheme(globals.shm.get(), scale)),
      m_surface(wl_compositor_create_surface(globals.compositor.get())),
      m_image(m_theme ? findHand(m_theme.get()) : nullptr)
{
}

void HandCursor::showOn(wl_pointer* pointer, uint32_t enterSerial) const
{
    if (!m_image)
        return;
    const QSize size(static_cast<int>(m_image->width), static_cast<int>(m_image->height));
    // A theme may lack the size that was asked for, and a scale that does not divide it is a protocol error.
    const int scale = size.width() % m_scale == 0 && size.height() % m_scale == 0 ? m_scale : 1;
    wl_pointer_set_cursor(pointer, enterSerial, m_surface.get(), static_cast<int>(m_image->hotspot_x) / scale,
                          static_cast<int>(m_image->hotspot_y) / scale);
    wl_surface_set_buffer_scale(m_surface.get(), scale);
    wl_surface_attach(m_surface.get(), wl_cursor_image_get_buffer(m_image), 0, 0);
    wl_surface_damage(m_surface.get(), 0, 0, size.width(), size.height());
    wl_surface_commit(m_surface.get());
}

} // namespace petyard::wayland
