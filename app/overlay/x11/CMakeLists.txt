petyard_library(x11
    SOURCES X11Crowd.cpp X11Overlay.cpp X11Pane.cpp X11Slide.cpp X11Stacking.cpp X11Strip.cpp
    PUBLIC petyard_overlay
    PRIVATE petyard_x11_senses)
