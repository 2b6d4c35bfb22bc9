petyard_library(agents
    SOURCES Runs.cpp Runs.h
    PUBLIC petyard_ipc petyard_petfile)
