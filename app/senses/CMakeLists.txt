petyard_library(senses
    SOURCES SeenWindow.cpp Senses.h portable/PortableSenses.cpp
    PUBLIC petyard_core Qt6::Gui)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(informants)
    add_subdirectory(wayland)
    add_subdirectory(x11)
endif()
