target_sources(petyard_ui PRIVATE agents/AgentsModel.cpp agents/AgentsModel.h agents/WorkingDay.cpp agents/WorkingDay.h)
# The generated registration includes each header by its bare name.
target_include_directories(petyard_ui PRIVATE agents)
