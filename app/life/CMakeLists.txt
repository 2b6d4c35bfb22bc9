petyard_library(life
    SOURCES Catalog.cpp Keepsakes.cpp Plant.cpp Surprises.cpp
    PUBLIC petyard_petfile)
