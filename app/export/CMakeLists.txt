gridwalk_add_qt_library(export gridwalk_scene gridwalk_files)

file(GLOB page_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/page/*")
qt_add_resources(gridwalk_export page
    PREFIX /page BASE "${PROJECT_SOURCE_DIR}/resources/page" FILES ${page_sources})

if(TARGET Qt6::Svg)
    target_link_libraries(gridwalk_export PUBLIC Qt6::Svg)
    target_compile_definitions(gridwalk_export PUBLIC GRIDWALK_HAS_SVG)
endif()
if(cgif_FOUND)
    target_link_libraries(gridwalk_export PRIVATE cgif::cgif)
    target_compile_definitions(gridwalk_export PUBLIC GRIDWALK_HAS_GIF)
endif()
