include_directories(.)

add_subdirectory(floor)
add_subdirectory(cli)
add_subdirectory(search)
if(GRIDWALK_WINDOW)
    add_subdirectory(window)
endif()
add_subdirectory(core)
