pkg_check_modules(Wayland REQUIRED IMPORTED_TARGET wayland-client wayland-cursor)
pkg_check_modules(WaylandProtocols REQUIRED wayland-protocols>=1.27)
pkg_get_variable(standard wayland-protocols pkgdatadir)
find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)
find_package(PlasmaWaylandProtocols REQUIRED)

# The two wlr files are wlr-protocols' own, unchanged: Debian has them only inside the source of a Rust crate.
# One of this one's arguments is named after a C++ keyword.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS wlr-layer-shell-unstable-v1.xml)
file(READ wlr-layer-shell-unstable-v1.xml layer_shell)
string(REPLACE [[name="namespace"]] [[name="purpose"]] layer_shell "${layer_shell}")
file(CONFIGURE OUTPUT layer-shell.xml CONTENT "@layer_shell@" @ONLY)

set(generated)
foreach(xml ${CMAKE_CURRENT_BINARY_DIR}/layer-shell.xml
            ${CMAKE_CURRENT_SOURCE_DIR}/wlr-foreign-toplevel-management-unstable-v1.xml
            ${CMAKE_CURRENT_SOURCE_DIR}/cursor-session.xml
            ${PLASMA_WAYLAND_PROTOCOLS_DIR}/idle.xml
            ${standard}/stable/viewporter/viewporter.xml
            ${standard}/stable/xdg-shell/xdg-shell.xml
            ${standard}/staging/ext-idle-notify/ext-idle-notify-v1.xml
            ${standard}/unstable/xdg-output/xdg-output-unstable-v1.xml)
    get_filename_component(name ${xml} NAME_WE)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(OUTPUT ${stem}.h ${stem}.cpp DEPENDS ${xml} VERBATIM
                       COMMAND ${WAYLAND_SCANNER} client-header ${xml} ${stem}.h
                       COMMAND ${WAYLAND_SCANNER} private-code ${xml} ${stem}.cpp)
    # The code is C. Its header gives the constants external linkage in C++ too, so no C compiler is needed.
    set_source_files_properties(${stem}.cpp PROPERTIES COMPILE_OPTIONS "-Wno-attributes;-include;${stem}.h")
    list(APPEND generated ${stem}.h ${stem}.cpp)
endforeach()

add_library(petyard_wayland_protocols STATIC ${generated})
set_target_properties(petyard_wayland_protocols PROPERTIES AUTOMOC OFF)
target_include_directories(petyard_wayland_protocols SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(petyard_wayland_protocols PUBLIC PkgConfig::Wayland)
