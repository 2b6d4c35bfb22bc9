petyard_library(playpets
    SOURCES Garden.cpp PetFinder.cpp Plan.cpp Save.cpp SavedProviders.cpp
    PUBLIC petyard_life
    PRIVATE nlohmann_json::nlohmann_json)
