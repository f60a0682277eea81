add_executable(contestant contestant.cpp)
target_link_libraries(contestant PRIVATE gridwalk_core)

add_executable(trial_tests trial_test.cpp toolchains_test.cpp)
# These are written in Unix's shell and against its C library.
if(UNIX)
    target_sources(trial_tests PRIVATE planted_bugs_test.cpp private_folder_test.cpp)
endif()
add_dependencies(trial_tests contestant)
target_compile_definitions(trial_tests PRIVATE CONTESTANT="$<TARGET_FILE:contestant>")
target_link_libraries(trial_tests PRIVATE gridwalk_trial gridwalk_document GTest::gmock)
gtest_discover_tests(trial_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS trial TIMEOUT 300)
