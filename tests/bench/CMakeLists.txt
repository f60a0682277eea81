add_subdirectory(floor)
if(CLI11_FOUND)
    add_subdirectory(cli)
endif()
