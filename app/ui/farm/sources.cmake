target_sources(petyard_ui PRIVATE farm/AnimalSheets.cpp farm/AnimalSheets.h farm/Bustle.cpp farm/FarmCast.cpp
                                  farm/FarmProps.cpp farm/FarmSprite.cpp farm/FarmSprite.h farm/FarmVisit.cpp
                                  farm/FarmVisit.h farm/Listed.h farm/FarmOrders.h farm/FarmPlan.h farm/FarmTypes.h)
# The generated registration includes each header by its bare name.
target_include_directories(petyard_ui PRIVATE farm)
