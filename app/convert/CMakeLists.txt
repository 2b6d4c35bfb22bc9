pkg_check_modules(WebPDemux REQUIRED IMPORTED_TARGET GLOBAL libwebpdemux)

petyard_library(convert
    SOURCES ActionNames.cpp Aseprite.cpp Atlas.cpp Baseline.cpp Converter.cpp Draft.cpp Fitting.cpp Grids.cpp Gutters.cpp
            PetWriter.cpp PictureReader.cpp Pictures.cpp Puppet.cpp
            shimeji/Layout.cpp shimeji/Mascot.cpp shimeji/Poses.cpp shimeji/Roles.cpp shimeji/Script.cpp
            shimeji/Stock.cpp shimeji/Tricks.cpp shimeji/Xml.cpp
    PUBLIC petyard_petfile Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE petyard_sprites PkgConfig::WebPDemux)

qt_add_executable(petyard-convert main.cpp)
target_link_libraries(petyard-convert PRIVATE petyard_convert)
set_target_properties(petyard-convert PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/petyard)
add_dependencies(petyard petyard-convert)
install(TARGETS petyard-convert RUNTIME DESTINATION libexec/petyard)
