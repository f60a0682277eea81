gridwalk_folder_sources(sources)
add_executable(window_bench ${sources} ../../core/support/warehouse.cpp)
set_target_properties(window_bench PROPERTIES UNITY_BUILD ${GRIDWALK_UNITY})
target_link_libraries(window_bench PRIVATE gridwalk_window)
