install(FILES petyard.desktop DESTINATION share/applications)
install(FILES example.petyard.Petyard.metainfo.xml DESTINATION share/metainfo)

install(FILES ${PROJECT_SOURCE_DIR}/assets/icons/petyard.png DESTINATION share/icons/hicolor/256x256/apps)
file(GLOB icons CONFIGURE_DEPENDS icons/*.png)
foreach(icon IN LISTS icons)
    cmake_path(GET icon STEM size)
    install(FILES ${icon} DESTINATION share/icons/hicolor/${size}x${size}/apps RENAME petyard.png)
endforeach()
