file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

qt_add_library(petyard_qml STATIC)
# The QML only lays things out, so compiling it to C++ would cost build time and save nothing.
set_target_properties(petyard_qml PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode UNITY_BUILD ON
                                             UNITY_BUILD_BATCH_SIZE 0)
qt_add_qml_module(petyard_qml URI Petyard VERSION 1.0 RESOURCE_PREFIX /qt/qml QML_FILES ${files})
target_link_libraries(petyard_qml PRIVATE petyard_ui)
