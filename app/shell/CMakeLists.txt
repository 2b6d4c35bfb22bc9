petyard_library(shell
    SOURCES Crossings.cpp FriendMenu.cpp Launch.cpp MiniPlacement.cpp MiniPlacement.h Notifier.cpp Notifier.h
            OverlayChoice.cpp Raising.cpp Shell.cpp Shell.h Summons.cpp
            SystemTheme.cpp SystemTheme.h Tray.cpp Tray.h UnseenProblems.cpp Windows.cpp Windows.h
    PUBLIC Qt6::DBus petyard_desktop petyard_sound petyard_ui petyard_uiplugin petyard_qml petyard_qmlplugin
    PRIVATE petyard_backends)

qt_add_executable(petyard-shell main.cpp)
target_link_libraries(petyard-shell PRIVATE petyard_shell)
