petyard_library(ipc
    SOURCES Messages.cpp DataAccess.cpp Server.cpp Server.h
    PUBLIC petyard_core Qt6::Network)
