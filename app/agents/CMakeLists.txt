petyard_library(agents
    SOURCES Bulletin.cpp Dialect.cpp HookEvent.cpp HookFile.cpp Journal.cpp Journal.h McpServer.cpp McpTools.cpp
            Origin.cpp posix/Processes.cpp Processes.h Runs.cpp Runs.h Session.cpp Sessions.cpp
    PUBLIC petyard_ipc petyard_petfile
    PRIVATE nlohmann_json::nlohmann_json)

qt_add_resources(petyard_agents plugins PREFIX / BASE ${PROJECT_SOURCE_DIR}/assets
                 FILES ${PROJECT_SOURCE_DIR}/assets/agents/opencode.js)
