petyard_library(cli
    SOURCES Arguments.cpp CommandLine.cpp Hook.cpp Printing.cpp WatchedCommand.cpp
    PUBLIC petyard_home)

qt_add_executable(petyard main.cpp)
target_link_libraries(petyard PRIVATE petyard_cli)
