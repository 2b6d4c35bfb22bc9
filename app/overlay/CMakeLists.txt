petyard_library(overlay
    SOURCES Overlay.h
    PUBLIC petyard_senses petyard_sprites)

add_subdirectory(portable)
add_library(petyard_backends INTERFACE)
target_link_libraries(petyard_backends INTERFACE petyard_portable)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(wayland)
    add_subdirectory(x11)
    target_link_libraries(petyard_backends INTERFACE petyard_informants petyard_wayland petyard_x11)
endif()
