# The zip and the installer that CPack makes for Windows. resources/packaging/make-windows drives this.

set(GRIDWALK_WINDOWS_RUNTIME "" CACHE PATH "What the package holds besides the programs: DLLs and their licences")
if(NOT GRIDWALK_WINDOWS_RUNTIME)
    return()
endif()

set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging/windows")
set(staged "${PROJECT_BINARY_DIR}/packaging")
set(drawing "${PROJECT_SOURCE_DIR}/resources/icons/gridwalk.svg")
set(icon "${staged}/gridwalk.ico")

foreach(side 16 20 24 32 40 48 64 256)
    list(APPEND drawing_commands COMMAND rsvg-convert -w ${side} -h ${side} -o ${side}.png "${drawing}")
    list(APPEND icon_images --raw=${side}.png)
endforeach()
add_custom_command(OUTPUT "${icon}" ${drawing_commands} COMMAND icotool --create -o "${icon}" ${icon_images}
    DEPENDS "${drawing}" WORKING_DIRECTORY "${staged}" VERBATIM)

enable_language(RC)
configure_file("${packaging}/program.manifest" "${staged}" COPYONLY)
add_custom_target(icon DEPENDS "${icon}")
foreach(program gridwalk gridwalk-cli)
    configure_file("${packaging}/program.rc.in" "${staged}/${program}.rc" @ONLY)
    add_library(${program}-resources OBJECT "${staged}/${program}.rc")
    add_dependencies(${program}-resources icon)
    set_source_files_properties("${staged}/${program}.rc" PROPERTIES OBJECT_DEPENDS "${icon};${staged}/program.manifest")
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}-resources>)
endforeach()

install(TARGETS gridwalk gridwalk-cli RUNTIME DESTINATION . COMPONENT package EXCLUDE_FROM_ALL)
install(DIRECTORY "${GRIDWALK_WINDOWS_RUNTIME}/" DESTINATION . COMPONENT package EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};package;/")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_FILE_NAME "gridwalk-${PROJECT_VERSION}-windows")
set(CPACK_MODULE_PATH "${packaging}")
set(CPACK_NSIS_MUI_ICON "${icon}")
include(CPack)
