# posix/ implements Hook.h, Process.h and WatchedCommand.h. Another platform needs a folder of its own.
petyard_library(cli
    SOURCES Arguments.cpp CommandLine.cpp posix/Hook.cpp
            posix/Process.cpp posix/WatchedCommand.cpp
    PUBLIC petyard_home)

qt_add_executable(petyard main.cpp)
target_link_libraries(petyard PRIVATE petyard_cli)
