#pragma once

#include "senses/wayland/Globals.h"

namespace petyard::wayland {

/// The pointing hand of the user's cursor theme, for one whole scale.
class HandCursor {
public:
    HandCursor(const Globals& globals, int scale);

    int scale() const { return m_scale; }
    void showOn(wl_pointer* pointer, uint32_t enterSerial) const;

private:
    int m_scale;
    Owned<wl_cursor_theme> m_theme;
    Owned<wl_surface> m_surface;
    wl_cursor_image* m_image = nullptr;
};

} // namespace petyard::wayland
