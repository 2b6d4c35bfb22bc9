petyard_library(farm
    SOURCES Actions.cpp Audit.cpp Board.cpp CareActions.cpp Chores.cpp Construction.cpp Crew.cpp CrewActions.cpp
            Crops.cpp Days.cpp Demand.cpp Dispatch.cpp Escorts.cpp Fair.cpp Farm.cpp Fitness.cpp Flock.cpp Goals.cpp
            GoalViews.cpp GoalViews.h Guide.cpp Health.cpp HorseActions.cpp Horses.cpp HorseViews.cpp HorseViews.h
            Jobs.cpp Kit.cpp Labels.cpp LandActions.cpp Livestock.cpp LookActions.cpp Meadow.cpp Naming.cpp Odds.cpp
            Order.cpp OrderParsing.cpp Outings.cpp Overview.cpp Overview.h OwnOutpost.cpp Parameter.cpp PetViews.cpp
            PetViews.h Projects.cpp Provisions.cpp Record.cpp Riding.cpp Roads.cpp Rules.cpp Schedules.cpp Stall.cpp
            StallView.cpp Stock.cpp Takings.cpp Travel.cpp View.cpp Views.cpp Views.h VillageActions.cpp Workshop.cpp
            trade/Deals.cpp trade/Exchange.cpp trade/Invitation.cpp trade/Neighbours.cpp trade/Outbox.cpp
            trade/Pedigrees.cpp trade/Soundness.cpp trade/Steward.cpp trade/TradeActions.cpp
            trade/TradeViews.cpp trade/TradeViews.h trade/Wire.cpp
    PUBLIC petyard_core
    PRIVATE nlohmann_json::nlohmann_json)
# The views are gadgets, which the window registers with QML.
set_property(TARGET petyard_farm APPEND PROPERTY AUTOMOC_MACRO_NAMES VIEW)
qt_extract_metatypes(petyard_farm)
