gridwalk_folder_sources(sources)
if(NOT UNIX)
    list(FILTER sources EXCLUDE REGEX "/memory_window_test.cpp$")
endif()
add_executable(app_tests ${sources} ../core/support/warehouse.cpp)
set_target_properties(app_tests PROPERTIES UNITY_BUILD ${GRIDWALK_UNITY})
target_include_directories(app_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(app_tests PRIVATE gridwalk_window Qt6::Test GTest::gmock)
add_dependencies(app_tests gridwalk gridwalk-cli contestant)
target_compile_definitions(app_tests PRIVATE
    GRIDWALK_PROGRAM="$<TARGET_FILE:gridwalk>"
    GRIDWALK_CLI="$<TARGET_FILE:gridwalk-cli>"
    COMMANDS_PAGE="${PROJECT_SOURCE_DIR}/resources/manual/commands.md"
    CONTESTANT="$<TARGET_FILE:contestant>"
    GRIDWALK_SANITIZED=$<BOOL:${GRIDWALK_SANITIZE}>
    SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
gtest_discover_tests(app_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS app TIMEOUT 300)

find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
find_program(XCLIP xclip)
if(UNIX AND XVFB_RUN AND XDOTOOL AND XCLIP)
    # Without -noreset the server restarts when the killed program goes, and refuses the next client.
    add_test(NAME RealWindow.APaintedFloorComesBackAfterAKill
        COMMAND "${XVFB_RUN}" --auto-servernum --server-args "-noreset -screen 0 1280x800x24"
            bash "${CMAKE_CURRENT_SOURCE_DIR}/real_window.sh" "$<TARGET_FILE:gridwalk>")
    set_tests_properties(RealWindow.APaintedFloorComesBackAfterAKill PROPERTIES LABELS app TIMEOUT 300)
endif()
