petyard_library(desktop
    SOURCES Desktop.cpp Desktop.h DesktopFriend.cpp DesktopFriend.h DesktopToys.cpp DesktopToys.h
            Menu.cpp Menu.h Shyness.cpp SlideSet.cpp
    PUBLIC petyard_overlay petyard_stage)
