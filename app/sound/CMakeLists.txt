petyard_library(sound
    SOURCES Ambience.cpp Decorum.cpp Effects.cpp PlayerProcess.cpp PlayerProcess.h Soundtrack.cpp Soundtrack.h Voice.cpp
    PUBLIC petyard_stage)

add_subdirectory(player)
