add_executable(puzzle_bench puzzle_bench.cpp ../support/timed_process.cpp)
set_target_properties(puzzle_bench PROPERTIES UNITY_BUILD ${GRIDWALK_UNITY})
target_link_libraries(puzzle_bench PRIVATE gridwalk_core)
