petyard_library(portable
    SOURCES PortableOverlay.h PortablePane.cpp
    PUBLIC petyard_overlay)
