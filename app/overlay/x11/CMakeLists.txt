pkg_check_modules(Xcb REQUIRED IMPORTED_TARGET GLOBAL
    xcb xcb-cursor xcb-ewmh xcb-randr xcb-screensaver xcb-shape xcb-xfixes)

petyard_library(x11
    SOURCES X11Connection.cpp X11Connection.h X11Monitors.cpp X11Overlay.cpp X11Pane.cpp X11Slide.cpp
            X11Stacking.cpp X11Windows.cpp
    PUBLIC petyard_overlay
    PRIVATE PkgConfig::Xcb)
