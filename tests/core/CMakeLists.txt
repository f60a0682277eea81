gridwalk_folder_sources(sources)
add_executable(core_tests ${sources})
gridwalk_batch_by_folder(core_tests)

target_link_libraries(core_tests PRIVATE gridwalk_core GTest::gmock GTest::gtest_main)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS core)
target_compile_definitions(core_tests PRIVATE GRIDWALK_EXAMPLES="${PROJECT_SOURCE_DIR}/resources/examples")
