petyard_library(sprites
    SOURCES Frames.cpp Images.cpp SheetCache.cpp SheetCache.h Thumbnails.cpp Thumbnails.h Worker.cpp
    PUBLIC petyard_petfile Qt6::Gui)
