#pragma once

#include "core/Screens.h"

namespace petyard {

/// A window in sight, as any desktop describes it.
struct SeenWindow {
    quint32 id = 0;
    QRectF frame;
    bool isFullscreen = false;
    bool isBorderless = false; ///< And neither maximised nor tiled.
    bool floats = false;       ///< A dialog, or kept above others.
    bool hasKeyboard = false;

    bool operator==(const SeenWindow&) const = default;
};

/// Adds ordinary windows, given from the lowest up, and marks the monitors that one of them has to itself.
void addWindows(Screens& screens, const QList<SeenWindow>& windows);

} // namespace petyard
