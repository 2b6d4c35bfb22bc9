# The man page and the completions are filled in from the command table, by a program that is not installed.
petyard_library(manual
    SOURCES ManPage.cpp Offers.cpp ShellCases.cpp
    PUBLIC petyard_home)
qt_add_executable(petyard-manual main.cpp)
target_link_libraries(petyard-manual PRIVATE petyard_manual)

set(filled ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(petyard-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${filled})
add_custom_target(petyard_manual_files ALL)
foreach(name petyard.1 petyard-shell.1 petyard.bash petyard.zsh petyard.fish)
    set(template ${CMAKE_CURRENT_SOURCE_DIR}/${name}.in)
    add_custom_command(OUTPUT ${filled}/${name} COMMAND petyard-manual ${template} ${filled}/${name}
                       DEPENDS petyard-manual ${template} VERBATIM)
    target_sources(petyard_manual_files PRIVATE ${filled}/${name})
endforeach()

petyard_install_gzipped(petyard_manual_files ${filled}/petyard.1 share/man/man1)
petyard_install_gzipped(petyard_manual_files ${filled}/petyard-shell.1 share/man/man1)
install(FILES ${filled}/petyard.bash DESTINATION share/bash-completion/completions RENAME petyard)
install(FILES ${filled}/petyard.fish DESTINATION share/fish/vendor_completions.d)
# Debian's zsh looks in vendor-completions under /usr, and in site-functions under /usr/local.
install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES \"^/usr/?$\" AND EXISTS /etc/debian_version)
        set(folder vendor-completions)
    endif()
    file(INSTALL \"${filled}/petyard.zsh\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/zsh/\${folder}\" RENAME _petyard)")
