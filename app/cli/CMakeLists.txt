gridwalk_folder_sources(sources)
add_executable(gridwalk-cli ${sources})
target_link_libraries(gridwalk-cli PRIVATE gridwalk_core)

# Loading the shared C++ library takes longer than most cases take to solve.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT GRIDWALK_SANITIZE)
    include(CheckLinkerFlag)
    check_linker_flag(CXX "-static-libstdc++;-static-libgcc" GRIDWALK_HAS_STATIC_RUNTIME)
    if(GRIDWALK_HAS_STATIC_RUNTIME)
        target_link_options(gridwalk-cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
    endif()
endif()
