add_subdirectory(cli)

if(NOT GRIDWALK_WINDOW)
    return()
endif()

# Makes the current folder the library gridwalk_<name>. It links only what lies before it, so a call
# against the flow of data does not link.
function(gridwalk_add_qt_library name)
    gridwalk_folder_sources(sources)
    add_library(gridwalk_${name} STATIC ${sources})
    set_target_properties(gridwalk_${name} PROPERTIES UNITY_BUILD ${GRIDWALK_UNITY})
    target_include_directories(gridwalk_${name} PUBLIC "${PROJECT_SOURCE_DIR}/app")
    target_compile_definitions(gridwalk_${name} PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
    target_link_libraries(gridwalk_${name} PUBLIC ${ARGN})
endfunction()

foreach(folder language files exhibit scene export document storage trial window launch)
    add_subdirectory(${folder})
endforeach()
