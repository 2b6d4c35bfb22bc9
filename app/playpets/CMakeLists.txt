petyard_library(playpets
    SOURCES PetFinder.cpp Plan.cpp Save.cpp
    PUBLIC petyard_petfile
    PRIVATE nlohmann_json::nlohmann_json)
