pkg_check_modules(Audio IMPORTED_TARGET sdl2 sndfile)
if(NOT Audio_FOUND)
    message(WARNING "SDL 2 or libsndfile is missing, so Petyard will be silent.")
    return()
endif()

add_executable(petyard-sound main.cpp Mixer.cpp Samples.cpp)
target_include_directories(petyard-sound PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(petyard-sound PRIVATE PkgConfig::Audio)
set_target_properties(petyard-sound PROPERTIES AUTOMOC OFF UNITY_BUILD ON
                                               RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/petyard)
# The linter looks for each main.cpp by itself.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(petyard_sound petyard-sound)
install(TARGETS petyard-sound RUNTIME DESTINATION libexec/petyard)
