find_package(ZLIB REQUIRED)

petyard_library(sprites
    SOURCES BubbleSpot.cpp FrameFolder.cpp Frames.cpp Images.cpp PackedLook.cpp LookCache.cpp LookCache.h Thumbnails.cpp
            Thumbnails.h Ornaments.cpp
    PUBLIC petyard_petfile Qt6::Gui
    PRIVATE Qt6::Svg ZLIB::ZLIB)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/icons/*)
qt_add_resources(petyard_sprites icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/assets FILES ${icons})
