petyard_library(home
    SOURCES AgentCommands.cpp AutoBackups.cpp AutoBackups.h Autostart.cpp BackupCommands.cpp Doctor.cpp
            ChatCommands.cpp Commands.cpp Conversations.cpp Conversations.h
            ConversationsDuet.cpp CreatorCommands.cpp Errands.cpp Errands.h SavedFarm.cpp
            FriendCommands.cpp FriendEdit.cpp
            Home.cpp Home.h Imports.cpp Imports.h Lookup.cpp PetCommands.cpp PlayPetsMove.cpp PlayPetsProviders.cpp
            ProviderCommand.cpp Providers.cpp Reports.cpp Restore.cpp ScreenCommands.cpp SettingsCommand.cpp
            StartFailure.cpp Troubles.cpp Troubles.h Turn.cpp Storage.cpp YardActions.cpp
    PUBLIC petyard_export petyard_store petyard_chat petyard_agents petyard_farm)
