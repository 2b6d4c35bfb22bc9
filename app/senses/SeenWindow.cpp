#include "senses/SeenWindow.h"

namespace petyard {

void addWindows(Screens& screens, const QList<SeenWindow>& windows)
{
    for (Monitor& monitor : screens.monitors) {
        bool isCovered = false;
        for (const SeenWindow& window : windows) {
            // Games often only cover the monitor, without asking for fullscreen.
            const bool covers = window.isFullscreen
                                    ? window.frame.contains(monitor.area.center())
                                    : window.isBorderless && window.frame.adjusted(-1, -1, 1, 1).contains(monitor.area);
            // A window over it means that the user has turned away, unless it only floats there.
            isCovered = covers || (isCovered && (window.floats || !monitor.area.contains(window.frame.center())));
        }
        monitor.presenting |= isCovered;
    }
    for (const SeenWindow& window : windows)
        screens.windows.append({window.id, window.frame, window.hasKeyboard});
}

} // namespace petyard
