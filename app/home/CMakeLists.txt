petyard_library(home
    SOURCES AgentCommands.cpp Autostart.cpp ChatCommands.cpp Commands.cpp CreatorCommands.cpp Errands.cpp Errands.h FriendCommands.cpp FriendEdit.cpp
            Home.cpp Home.h Imports.cpp Imports.h Lookup.cpp PetCommands.cpp PlayPetsMove.cpp Reports.cpp
            ScreenCommands.cpp SettingsCommand.cpp YardActions.cpp
    PUBLIC petyard_export petyard_store petyard_agents)
