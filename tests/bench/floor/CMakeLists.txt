gridwalk_folder_sources(sources)
set(core_tests "${PROJECT_SOURCE_DIR}/tests/core")
add_executable(floor_bench ${sources} "${core_tests}/support/naive_walk.cpp" "${core_tests}/support/warehouse.cpp")
target_link_libraries(floor_bench PRIVATE gridwalk_core)
