petyard_library(core
    SOURCES Calendar.cpp Figure.cpp Folders.cpp Friend.cpp Pet.cpp Settings.cpp SheetLayout.cpp SmallTalk.cpp Text.cpp
            Wardrobe.cpp
    PUBLIC Qt6::Core)
target_compile_definitions(petyard_core PUBLIC PETYARD_VERSION="${PROJECT_VERSION}")
