#pragma once

#include <QList>
#include <QRectF>

// What is on the desktop, in its units: logical pixels, with all monitors in one plane.
namespace petyard {

struct Monitor {
    QRectF area;
    QRectF workArea;         ///< Without panels and docks.
    double scale = 1;        ///< Real pixels per unit.
    bool presenting = false; ///< A fullscreen window has it.

    bool operator==(const Monitor&) const = default;
};

/// Another program's window, with its title bar.
struct ForeignWindow {
    quint32 id = 0;
    QRectF frame;
    bool hasKeyboard = false;

    bool operator==(const ForeignWindow&) const = default;
};

struct Screens {
    QList<Monitor> monitors;      ///< The primary one comes first.
    QList<ForeignWindow> windows; ///< Those in sight, from the lowest up.
    bool isDark = false;          ///< The screen is locked or blanked.

    bool operator==(const Screens&) const = default;
};

} // namespace petyard
