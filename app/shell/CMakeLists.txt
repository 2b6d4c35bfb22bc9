petyard_library(shell
    SOURCES Launch.cpp MiniPlacement.cpp MiniPlacement.h Shell.cpp Shell.h Windows.cpp Windows.h
    PUBLIC petyard_overlay petyard_uiplugin petyard_qml petyard_qmlplugin)

qt_add_executable(petyard-shell main.cpp)
target_link_libraries(petyard-shell PRIVATE petyard_shell)
