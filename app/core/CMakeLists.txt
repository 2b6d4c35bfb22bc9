petyard_library(core
    SOURCES Calendar.cpp Closeness.cpp Figure.cpp Folders.cpp Pet.cpp Scenery.cpp Settings.cpp SheetLayout.cpp
            Text.cpp Wardrobe.cpp
    PUBLIC Qt6::Core)
target_compile_definitions(petyard_core PUBLIC PETYARD_VERSION="${PROJECT_VERSION}")
