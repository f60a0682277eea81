gridwalk_folder_sources(sources)

# A target of its own, so that a sanitized build can optimise the brute force and the referees, and not the tests.
set(support ${sources})
list(FILTER support EXCLUDE REGEX "_test\\.cpp$")
list(REMOVE_ITEM sources ${support})
add_library(core_test_support OBJECT ${support})
gridwalk_batch_by_folder(core_test_support)
target_link_libraries(core_test_support PRIVATE gridwalk_core GTest::gmock)

add_executable(core_tests $<TARGET_OBJECTS:core_test_support> ${sources})
gridwalk_batch_by_folder(core_tests)

target_link_libraries(core_tests PRIVATE gridwalk_core GTest::gmock GTest::gtest_main)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS core)
target_compile_definitions(core_tests PRIVATE GRIDWALK_EXAMPLES="${PROJECT_SOURCE_DIR}/resources/examples")
