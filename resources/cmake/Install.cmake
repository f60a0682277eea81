# What `cmake --install` puts in place, as the components "programs" and "library".

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging")
set(staged "${PROJECT_BINARY_DIR}/packaging")
file(MAKE_DIRECTORY "${staged}")

# The man pages take their options from a program that runs during the build, so a cross build has none.
if(NOT CMAKE_CROSSCOMPILING)
    add_executable(man_options "${packaging}/man_options.cpp")
    set_target_properties(man_options PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${staged}")
    target_link_libraries(man_options PRIVATE gridwalk_core)
endif()

function(gridwalk_install_program name)
    # A Qt outside the system's folders is still found afterwards.
    set_target_properties(${name} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${name} BUNDLE DESTINATION .)
    if(TARGET man_options)
        set(page "${staged}/${name}.1")
        add_custom_command(OUTPUT "${page}.gz" BYPRODUCTS "${page}"
            COMMAND "${CMAKE_COMMAND}" "-DPRINTER=$<TARGET_FILE:man_options>" -DPROGRAM=${name} "-DPAGE=${page}"
                -DPROJECT_VERSION=${PROJECT_VERSION} -P "${packaging}/man_page.cmake"
            DEPENDS man_options "${packaging}/${name}.1.in" "${packaging}/man_page.cmake"
            VERBATIM)
        add_custom_target(${name}-man DEPENDS "${page}.gz")
        add_dependencies(${name} ${name}-man)
        install(FILES "${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    endif()
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
gridwalk_install_program(gridwalk-cli)
if(TARGET gridwalk)
    gridwalk_install_program(gridwalk)
    set(share "${CMAKE_INSTALL_DATADIR}")
    install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/gridwalk.svg"
        DESTINATION "${share}/icons/hicolor/scalable/apps")
    install(FILES "${packaging}/gridwalk.desktop" DESTINATION "${share}/applications")
    install(FILES "${packaging}/gridwalk.mime.xml" DESTINATION "${share}/mime/packages" RENAME gridwalk.xml)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Gridwalk")
install(TARGETS gridwalk_core EXPORT GridwalkTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/core/include/" TYPE INCLUDE)
install(EXPORT GridwalkTargets NAMESPACE Gridwalk:: DESTINATION "${package_folder}")
write_basic_package_version_file("${staged}/GridwalkConfigVersion.cmake" COMPATIBILITY SameMajorVersion)
install(FILES "${packaging}/GridwalkConfig.cmake" "${staged}/GridwalkConfigVersion.cmake"
    DESTINATION "${package_folder}")

if(cadical_FOUND)
    set(installed_cadical "${cadical_LIBRARY}")
    # A static CaDiCaL goes along: the user may have none, or one that core was not compiled for.
    cmake_path(GET cadical_LIBRARY EXTENSION LAST_ONLY extension)
    if(extension STREQUAL CMAKE_STATIC_LIBRARY_SUFFIX)
        file(REAL_PATH "${cadical_LIBRARY}" archive)
        cmake_path(GET archive FILENAME name)
        install(FILES "${archive}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/gridwalk")
        set(installed_cadical "$<INSTALL_PREFIX>")
        cmake_path(APPEND installed_cadical "${CMAKE_INSTALL_LIBDIR}" gridwalk "${name}")
    endif()
    set_property(TARGET gridwalk_core APPEND PROPERTY
        INTERFACE_LINK_LIBRARIES "$<INSTALL_INTERFACE:${installed_cadical}>")
endif()

# These are compiled in, and their licences ask that their notices go along.
foreach(library cadical utfcpp)
    string(TOLOWER "/usr/share/doc/lib${library}-dev/copyright" notice)
    if((${library}_FOUND OR ${library}_INCLUDE_DIR) AND EXISTS "${notice}")
        install(FILES "${notice}" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gridwalk" RENAME "copyright.${library}")
    endif()
endforeach()
