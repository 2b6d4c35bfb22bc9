petyard_library(petfile
    SOURCES ArtCheck.cpp Check.cpp CodexFolder.cpp Files.cpp Finding.cpp ImageFile.cpp Import.cpp JsonFile.cpp
            Manifest.cpp Parcel.cpp PetFolder.cpp Png.cpp Remedies.cpp SheetFile.cpp SheetLayout.cpp SheetSurvey.cpp LookReader.cpp Shelf.cpp Webp.cpp Writing.cpp
            Zip.cpp ZipReader.cpp
    PUBLIC petyard_core
    PRIVATE nlohmann_json::nlohmann_json PNG::PNG PkgConfig::Archive PkgConfig::WebP)
