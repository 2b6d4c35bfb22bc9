pkg_check_modules(WebPMux REQUIRED IMPORTED_TARGET GLOBAL libwebpmux)

petyard_library(export
    SOURCES Export.cpp Package.cpp AnimatedPreview.cpp Starter.cpp WebpWriter.cpp
    PUBLIC petyard_petfile
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::WebP PkgConfig::WebPMux)
