petyard_library(farm
    SOURCES Actions.cpp Audit.cpp CareActions.cpp Chores.cpp Crew.cpp CrewActions.cpp Days.cpp Dispatch.cpp Farm.cpp
            Figures.cpp Fitness.cpp Flock.cpp Guide.cpp HorseActions.cpp Horses.cpp HorseViews.cpp Jobs.cpp Kit.cpp
            Labels.cpp Livestock.cpp LookActions.cpp Meadow.cpp Naming.cpp Odds.cpp Order.cpp PetViews.cpp Projects.cpp
            Provisions.cpp Record.cpp Roads.cpp Stall.cpp Stock.cpp Travel.cpp Views.cpp
    PUBLIC petyard_core
    PRIVATE nlohmann_json::nlohmann_json)
# None of it is hot, and every command that starts the program maps it.
target_compile_options(petyard_farm PRIVATE $<$<CONFIG:Release>:-Os>)
