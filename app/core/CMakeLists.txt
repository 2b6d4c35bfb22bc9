petyard_library(core
    SOURCES Actions.cpp Battery.cpp Calendar.cpp Closeness.cpp DesktopHelper.cpp Durations.cpp Folders.cpp Friend.cpp Labels.cpp Language.cpp
            Pet.cpp Scenery.cpp Settings.cpp Look.cpp Text.cpp Tools.cpp Wardrobe.cpp Worker.cpp
            posix/ProcessGroup.cpp
    PUBLIC Qt6::Core)
target_compile_definitions(petyard_core PUBLIC PETYARD_VERSION="${PROJECT_VERSION}")

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent -nounfinished)
# Uncompressed, so that they are read in place.
qt_add_resources(petyard_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
                 OPTIONS --no-compress)
