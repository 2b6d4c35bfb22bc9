petyard_library(stage
    SOURCES Actor.cpp Actor.h Floor.cpp Lawn.cpp Stage.cpp Stage.h Troupe.cpp Troupe.h
    PUBLIC petyard_home petyard_sprites)
