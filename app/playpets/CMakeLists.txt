petyard_library(playpets
    SOURCES Garden.cpp Leftovers.cpp PetFinder.cpp Plan.cpp Save.cpp SavedProviders.cpp Values.cpp
    PUBLIC petyard_life
    PRIVATE nlohmann_json::nlohmann_json)
