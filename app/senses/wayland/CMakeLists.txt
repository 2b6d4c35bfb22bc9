add_subdirectory(protocols)

petyard_library(wayland_senses
    SOURCES Connection.cpp Connection.h Globals.cpp IdleWatch.cpp PointerProbe.cpp Toplevels.cpp WaylandSenses.cpp
    PUBLIC petyard_senses petyard_wayland_protocols)
