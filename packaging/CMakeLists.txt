# bin/ and share/ are fixed, not GNUInstallDirs' choice, as the programs find each other and their files by them.
install(TARGETS petyard petyard-shell RUNTIME DESTINATION bin)
# A Qt from outside the system's folders is still found once the programs are installed.
set_target_properties(petyard petyard-shell PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

foreach(folder IN LISTS PETYARD_SHARED_FOLDERS)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION share/petyard
            REGEX "/(\\.[^/]*|__pycache__|[^/]*\\.(md|py)|[^/]*~)$" EXCLUDE)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Has the target compress a file as Debian asks, with no name or time inside, and installs the result.
    function(petyard_install_gzipped target source destination)
        cmake_path(GET source FILENAME name)
        set(gzipped ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
        add_custom_command(OUTPUT ${gzipped} COMMAND gzip -9nc ${source} > ${gzipped} DEPENDS ${source} VERBATIM)
        target_sources(${target} PRIVATE ${gzipped})
        install(FILES ${gzipped} DESTINATION ${destination})
    endfunction()

    add_subdirectory(desktop)
    add_subdirectory(manual)
    add_subdirectory(debian)
endif()
