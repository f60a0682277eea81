gridwalk_folder_sources(sources)
add_executable(translation_tests ${sources})
set_target_properties(translation_tests PROPERTIES UNITY_BUILD ${GRIDWALK_UNITY})
target_link_libraries(translation_tests PRIVATE gridwalk_language GTest::gmock GTest::gtest_main)
target_compile_definitions(translation_tests PRIVATE
    LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
    RESOURCES="${PROJECT_SOURCE_DIR}/resources")
gtest_discover_tests(translation_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS translation TIMEOUT 120)
