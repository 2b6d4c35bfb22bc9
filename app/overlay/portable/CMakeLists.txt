petyard_library(portable
    SOURCES PortableOverlay.cpp PortableOverlay.h PortablePane.cpp
    PUBLIC petyard_overlay)
