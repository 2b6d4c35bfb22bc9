petyard_library(home
    SOURCES Commands.cpp Home.cpp Home.h Lookup.cpp Reports.cpp Storage.cpp Tables.cpp
            Troubles.cpp Troubles.h
            agenda/AgendaCommands.cpp agents/AgentCommands.cpp agents/SessionCommands.cpp
            chat/ChatCommands.cpp chat/Conversations.cpp chat/Conversations.h chat/ConversationsDuet.cpp
            chat/History.cpp chat/ProviderCommands.cpp chat/Providers.cpp chat/Remarks.cpp chat/Turn.cpp
            farm/Courier.cpp farm/FarmProse.cpp farm/GiveOrder.cpp farm/MarketCommand.cpp farm/MarketKey.cpp
            farm/SavedFarm.cpp
            friends/FriendCommands.cpp friends/FriendEdit.cpp
            memory/MemoryCommands.cpp memory/Recall.cpp
            pets/ClipCache.cpp pets/GalleryCommand.cpp pets/Imports.cpp pets/Imports.h pets/PetCommands.cpp
            playpets/PlayPetsCommands.cpp playpets/PlayPetsMove.cpp playpets/PlayPetsProviders.cpp
            screen/HelperCommand.cpp screen/ScreenCommands.cpp screen/ToyCommands.cpp
            settings/Autostart.cpp settings/SettingsCommands.cpp
            upkeep/AutoBackups.cpp upkeep/AutoBackups.h upkeep/Doctor.cpp upkeep/Restore.cpp
            upkeep/posix/StartFailure.cpp
            upkeep/UpkeepCommands.cpp
            yard/Earnings.cpp yard/FishCommand.cpp yard/GardenCommands.cpp yard/GiftCommands.cpp
            yard/SurpriseCommands.cpp
    PUBLIC petyard_export petyard_web petyard_store petyard_chat petyard_agents petyard_farm)
