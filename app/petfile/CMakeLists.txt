petyard_library(petfile
    SOURCES Amendments.cpp AnimalSheet.cpp ClipEntry.cpp CodexKeys.cpp Conversion.cpp JsonEdit.cpp PixelArt.cpp Search.cpp
            ArtCheck.cpp Check.cpp Offers.cpp Files.cpp Finding.cpp FindingCode.cpp ImageFile.cpp Import.cpp
            JsonFile.cpp Launchers.cpp LookReader.cpp Manifest.cpp Parcel.cpp PetFolder.cpp PetyardKey.cpp Png.cpp SheetFile.cpp
            SheetLayout.cpp SheetSurvey.cpp Shelf.cpp SoundFile.cpp Webp.cpp posix/Writing.cpp Zip.cpp ZipReader.cpp
    PUBLIC petyard_core
    PRIVATE nlohmann_json::nlohmann_json PNG::PNG PkgConfig::Archive PkgConfig::WebP)
