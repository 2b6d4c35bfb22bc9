pkg_check_modules(Xcb REQUIRED IMPORTED_TARGET GLOBAL
    xcb xcb-cursor xcb-ewmh xcb-randr xcb-render xcb-renderutil xcb-screensaver xcb-shape xcb-xfixes)

petyard_library(x11_senses
    SOURCES X11Connection.cpp X11Connection.h X11Monitors.cpp X11Raising.cpp X11Senses.cpp X11Senses.h X11Windows.cpp
    PUBLIC petyard_senses PkgConfig::Xcb)
