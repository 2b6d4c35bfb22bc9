petyard_library(wayland
    SOURCES HandCursor.cpp Layer.cpp Output.cpp Piece.cpp Pointer.cpp Scene.cpp SlidePool.cpp WaylandOverlay.cpp
            WaylandPane.cpp
    PUBLIC petyard_overlay
    PRIVATE petyard_wayland_senses)
