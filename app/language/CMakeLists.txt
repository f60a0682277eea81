gridwalk_add_qt_library(language gridwalk_core Qt6::Core)

# lrelease is called directly: the arguments of qt_add_translations differ from one Qt 6 to the next.
if(Qt6LinguistTools_FOUND)
    file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
    foreach(translation IN LISTS translations)
        cmake_path(GET translation STEM name)
        set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
        add_custom_command(OUTPUT "${compiled}"
            COMMAND Qt6::lrelease -silent -nounfinished "${translation}" -qm "${compiled}"
            DEPENDS "${translation}"
            VERBATIM)
        qt_add_resources(gridwalk_language ${name}
            PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")
    endforeach()
endif()
