cmake_minimum_required(VERSION 3.22)
project(Petyard VERSION 0.1.0 LANGUAGES CXX)

option(PETYARD_TESTS "Build the Qt Test suites" ON)
option(PETYARD_FUZZ "Link the fuzzers; tests/fuzz/run.sh sets the rest" OFF)
option(PETYARD_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Sql Network Gui Widgets Svg Qml Quick OPTIONAL_COMPONENTS HttpServer)
foreach(policy QTP0001 QTP0004)
    if(QT_KNOWN_POLICY_${policy})
        qt_policy(SET ${policy} NEW)
    endif()
endforeach()
find_package(OpenSSL 3)
find_package(PNG REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET libwebp)

# GCC's maybe-uninitialized misfires inside Qt's containers once they are inlined.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
                    $<$<BOOL:${PETYARD_WERROR}>:-Werror>)
# Every page of a program that is touched counts towards an idle friend's memory.
# So code is built small, but for the folders that app/CMakeLists.txt names.
add_compile_options($<$<CONFIG:Release>:-Os> -ffunction-sections -fdata-sections)
include(CheckLinkerFlag)
check_linker_flag(CXX "LINKER:--gc-sections,--fatal-warnings,-z,pack-relative-relocs" PETYARD_LINKS_SMALL)
if(PETYARD_LINKS_SMALL)
    add_link_options("LINKER:--gc-sections,-z,pack-relative-relocs")
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# The programs find their files at ../share/petyard, in the build folder as in an installation.
# A folder in this list is linked there in the one, and copied there in the other.
set(PETYARD_SHARED_FOLDERS pets assets/examples assets/farm assets/helpers assets/lines assets/scenery assets/sounds
                           assets/starter)
set(share ${PROJECT_BINARY_DIR}/share/petyard)
file(MAKE_DIRECTORY ${share})
foreach(folder IN LISTS PETYARD_SHARED_FOLDERS)
    cmake_path(GET folder FILENAME name)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${share}/${name} SYMBOLIC)
endforeach()

add_subdirectory(app)
add_subdirectory(qml)
add_subdirectory(packaging)

if(PETYARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
