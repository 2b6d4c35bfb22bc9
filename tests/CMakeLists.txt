find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
# Optimising the tests themselves would only slow the build.
add_compile_options(-O0)

qt_add_library(petyard_testing STATIC support/Desk.cpp support/Packs.cpp support/Pets.cpp support/PlayPets.cpp support/Program.cpp
                                      support/Scratch.cpp support/Sight.cpp support/Yard.cpp support/Zips.cpp)
target_include_directories(petyard_testing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(petyard_testing PUBLIC petyard_shell Qt6::Test PRIVATE PkgConfig::Archive PkgConfig::WebP PNG::PNG)
target_compile_definitions(petyard_testing PUBLIC PETYARD_PROGRAM="$<TARGET_FILE:petyard>"
                                                  PETYARD_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
set_target_properties(petyard_testing PROPERTIES UNITY_BUILD ON)
# It searches screenshots pixel by pixel.
target_compile_options(petyard_testing PRIVATE -O1)
add_dependencies(petyard_testing petyard petyard-shell)

# Each test makes a home of its own. This one is for what Qt and fontconfig touch before the first test begins.
set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
file(MAKE_DIRECTORY ${home})
file(CHMOD ${home} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
set(environment HOME=${home} XDG_RUNTIME_DIR=${home} XDG_CACHE_HOME=${home}/cache XDG_CONFIG_HOME=${home}/config
                CLAUDE_CONFIG_DIR= LANGUAGE= LC_ALL=C.UTF-8)

# Every FOLDER/NameTest.cpp is a suite. Those in qml/ and desktop/ get an X server of their own.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*Test.cpp)
if(NOT TARGET petyard-market)
    list(FILTER suites EXCLUDE REGEX Market)
endif()
foreach(source ${suites})
    get_filename_component(suite ${source} NAME_WE)
    qt_add_executable(${suite} ${source})
    target_link_libraries(${suite} PRIVATE petyard_testing)
    if(source MATCHES "^(qml|desktop)/")
        add_test(NAME ${suite} COMMAND ${XVFB_RUN} -a -s "-screen 0 1400x900x24 -noreset" $<TARGET_FILE:${suite}>)
        set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK display
                                                 ENVIRONMENT "QT_QPA_PLATFORM=xcb;PETYARD_TEST_DISPLAY=1")
    else()
        add_test(NAME ${suite} COMMAND ${suite})
    endif()
    set_tests_properties(${suite} PROPERTIES TIMEOUT 400)
    set_property(TEST ${suite} APPEND PROPERTY ENVIRONMENT ${environment})
endforeach()

add_library(FailingDisk MODULE store/FailingDisk.cpp)
# A sanitizer's runtime is not ready when the loader first writes.
target_compile_options(FailingDisk PRIVATE -fno-sanitize=all)
target_compile_definitions(WriteFailureTest PRIVATE PETYARD_FAILING_DISK="$<TARGET_FILE:FailingDisk>")
add_dependencies(WriteFailureTest FailingDisk)
set_tests_properties(WriteFailureTest PROPERTIES TIMEOUT 1200)

if(TARGET petyard-market)
    add_library(SuddenDeath MODULE market/SuddenDeath.cpp)
    target_compile_options(SuddenDeath PRIVATE -fno-sanitize=all)
    foreach(suite MarketTest MarketCrashTest)
        target_compile_definitions(${suite} PRIVATE PETYARD_SUDDEN_DEATH="$<TARGET_FILE:SuddenDeath>")
        add_dependencies(${suite} SuddenDeath)
    endforeach()
    set_tests_properties(MarketCrashTest PROPERTIES TIMEOUT 1200)
    target_link_libraries(MarketPropertyTest PRIVATE petyard_market)
endif()

pkg_check_modules(XcbRes REQUIRED IMPORTED_TARGET xcb-res)
target_link_libraries(StaminaTest PRIVATE PkgConfig::XcbRes)

target_link_libraries(ExportTest PRIVATE PkgConfig::WebPDemux)

# The script lies beside the packages that run.sh installs, which is where Node looks for them.
configure_file(agents/mcp-client/drive.js mcp-client/drive.js COPYONLY)
target_compile_definitions(AgentCommandsTest PRIVATE PETYARD_MCP_CLIENT="${CMAKE_CURRENT_BINARY_DIR}/mcp-client")

add_subdirectory(bench)
add_subdirectory(fuzz)
