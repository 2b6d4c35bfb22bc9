petyard_library(farm
    SOURCES Actions.cpp Audit.cpp CareActions.cpp Chores.cpp Crew.cpp CrewActions.cpp Days.cpp Dispatch.cpp Farm.cpp
            Fitness.cpp Flock.cpp Guide.cpp HorseActions.cpp Horses.cpp HorseViews.cpp HorseViews.h Jobs.cpp Kit.cpp
            Labels.cpp Livestock.cpp LookActions.cpp Meadow.cpp Naming.cpp Odds.cpp Order.cpp OrderParsing.cpp
            Overview.cpp Overview.h Parameter.cpp PetViews.cpp PetViews.h Projects.cpp Provisions.cpp Record.cpp
            Roads.cpp Rules.cpp Stall.cpp Stock.cpp Travel.cpp View.cpp Views.cpp Views.h
    PUBLIC petyard_core
    PRIVATE nlohmann_json::nlohmann_json)
# The views are gadgets, which the window registers with QML.
set_property(TARGET petyard_farm APPEND PROPERTY AUTOMOC_MACRO_NAMES VIEW)
qt_extract_metatypes(petyard_farm)
