petyard_library(home
    SOURCES Autostart.cpp Commands.cpp Errands.cpp Errands.h FriendCommands.cpp FriendEdit.cpp Home.cpp Home.h
            Lookup.cpp PetCommands.cpp PlayPetsMove.cpp Reports.cpp ScreenCommands.cpp SettingsCommand.cpp
    PUBLIC petyard_petfile petyard_store petyard_ipc)
