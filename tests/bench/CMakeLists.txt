# Run by run.py, and not by ctest.
qt_add_executable(SimulatedWeek week/main.cpp)
target_link_libraries(SimulatedWeek PRIVATE petyard_testing)

qt_add_executable(MarketLoad market/main.cpp)
target_link_libraries(MarketLoad PRIVATE petyard_testing)

# It measures coins and not time, so one seed of it is a test too.
qt_add_executable(FarmPlayers farm/main.cpp farm/Player.cpp)
target_link_libraries(FarmPlayers PRIVATE petyard_testing)
set_target_properties(FarmPlayers PROPERTIES UNITY_BUILD ON)
add_test(NAME FarmPlayers COMMAND FarmPlayers 1)
set_tests_properties(FarmPlayers PROPERTIES ENVIRONMENT "${environment}")
