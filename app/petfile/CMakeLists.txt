petyard_library(petfile
    SOURCES Check.cpp Files.cpp Finding.cpp ImageFile.cpp Import.cpp JsonFile.cpp Manifest.cpp PetFolder.cpp Png.cpp
            SheetFile.cpp Shelf.cpp Webp.cpp
    PUBLIC petyard_core
    PRIVATE nlohmann_json::nlohmann_json PNG::PNG PkgConfig::WebP)
