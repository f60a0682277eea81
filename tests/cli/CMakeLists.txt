gridwalk_folder_sources(sources)
add_executable(cli_tests ${sources})
target_compile_definitions(cli_tests PRIVATE
    GRIDWALK_BIN="$<TARGET_FILE_DIR:gridwalk-cli>"
    GRIDWALK_VERSION="${PROJECT_VERSION}"
    GRIDWALK_SANITIZED=$<BOOL:${GRIDWALK_SANITIZE}>)
target_link_libraries(cli_tests PRIVATE GTest::gmock GTest::gtest_main)
add_dependencies(cli_tests gridwalk-cli)
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS cli TIMEOUT 120)
