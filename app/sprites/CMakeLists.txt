find_package(ZLIB REQUIRED)

petyard_library(sprites
    SOURCES FrameFolder.cpp Frames.cpp Images.cpp PackedSheet.cpp SheetCache.cpp SheetCache.h Thumbnails.cpp
            Thumbnails.h
    PUBLIC petyard_petfile Qt6::Gui
    PRIVATE ZLIB::ZLIB)
