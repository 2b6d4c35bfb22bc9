petyard_library(life
    SOURCES Catalog.cpp Keepsakes.cpp Plant.cpp
    PUBLIC petyard_petfile)
