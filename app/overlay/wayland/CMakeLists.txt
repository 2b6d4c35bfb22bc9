add_subdirectory(protocols)

petyard_library(wayland
    SOURCES Connection.cpp Connection.h Globals.cpp Globals.h HandCursor.cpp HandCursor.h IdleWatch.cpp IdleWatch.h
            Layer.cpp Layer.h Output.cpp Output.h Owned.h Piece.cpp Piece.h Pointer.cpp Pointer.h
            Scene.cpp Scene.h SlidePool.cpp SlidePool.h WaylandOverlay.cpp WaylandOverlay.h
            WaylandPane.cpp WaylandPane.h
    PUBLIC petyard_overlay
    PRIVATE petyard_wayland_protocols)
