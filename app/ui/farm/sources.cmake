target_sources(petyard_ui PRIVATE farm/AnimalPicture.cpp farm/AnimalPicture.h farm/FarmOrders.h farm/FarmPlan.h
                                  farm/FarmProps.cpp farm/FarmSounds.cpp farm/FarmTypes.h farm/FarmVisit.cpp farm/FarmVisit.h
                                  farm/Listed.h farm/MarketHost.cpp farm/MarketHost.h farm/Residents.cpp)
# The generated registration includes each header by its bare name.
target_include_directories(petyard_ui PRIVATE farm)
