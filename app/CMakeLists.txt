# One static library per folder, compiled as one unit: parsing Qt's headers is most of the build's time.
function(petyard_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    qt_add_library(petyard_${name} STATIC ${arg_SOURCES})
    target_include_directories(petyard_${name} PUBLIC ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(petyard_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(petyard_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# A folder depends only on folders before it.
foreach(folder core petfile export web life farm playpets store ipc chat agents home cli market sprites convert stage
               senses overlay desktop sound ui shell)
    add_subdirectory(${folder})
endforeach()

# These loop over pixels themselves, or run for every frame.
foreach(name petfile export sprites convert core stage overlay desktop)
    target_compile_options(petyard_${name} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()
