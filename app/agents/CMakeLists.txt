petyard_library(agents
    SOURCES Bulletin.cpp Dialect.cpp HookEvent.cpp HookFile.cpp McpServer.cpp McpTools.cpp Runs.cpp Runs.h
    PUBLIC petyard_ipc petyard_petfile
    PRIVATE nlohmann_json::nlohmann_json)
