petyard_library(overlay
    SOURCES Desktop.cpp Desktop.h Overlay.h portable/FriendWindow.cpp portable/FriendWindow.h
            portable/PortableOverlay.cpp portable/PortableOverlay.h
    PUBLIC petyard_ui)
