# Run by run.py, and not by ctest.
qt_add_executable(SimulatedWeek week/main.cpp)
target_link_libraries(SimulatedWeek PRIVATE petyard_testing)
