# The copyright file is LICENSE in Debian's format.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
string(REGEX MATCH "Copyright \\(c\\) ([^\n]+)\n\n(.*)\n$" licence "${licence}")
set(holders "${CMAKE_MATCH_1}")
string(REPLACE "\n\n" "\n.\n" terms "${CMAKE_MATCH_2}")
string(REPLACE "\n" "\n " terms "${terms}")
configure_file(copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION share/doc/petyard)

add_custom_target(petyard_changelog ALL)
petyard_install_gzipped(petyard_changelog ${CMAKE_CURRENT_SOURCE_DIR}/changelog share/doc/petyard)

# A section of packages.txt, as a field of the control file.
function(petyard_packages_in section result)
    file(READ ../packages.txt text)
    string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
    if(NOT text MATCHES "\n\\[${section}\\]\n([^[]+)")
        message(FATAL_ERROR "There is no section [${section}] in packages.txt.")
    endif()
    string(REGEX MATCHALL "[^ \n]+" names "${CMAKE_MATCH_1}")
    list(JOIN names ", " field)
    set(${result} "${field}" PARENT_SCOPE)
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../packages.txt ${PROJECT_SOURCE_DIR}/LICENSE)
petyard_packages_in(runtime CPACK_DEBIAN_PACKAGE_DEPENDS)
petyard_packages_in(recommended CPACK_DEBIAN_PACKAGE_RECOMMENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME petyard)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
# The field is required, and the project has no mailbox.
set(CPACK_PACKAGE_CONTACT "The Petyard authors <authors@petyard.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "little friends for your yard and your desktop")
set(CPACK_PACKAGE_DESCRIPTION
"Petyard's friends live in a painted yard, in a mini window and on the desktop.
They fish, garden, chat, and show how a coding agent is getting on.

Ten companions are included, and Petyard opens the pet folders that Codex,
PlayPets, OpenPets and Petdex share, Shimeji packs and pictures. It uses the
network only for a chat model that you set up, and for links and galleries that
you open.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION x11)
# Nearly all of the package is images, which xz only spends time on.
set(CPACK_DEBIAN_COMPRESSION_TYPE gzip)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
