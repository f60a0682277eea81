# A program built without the sanitizers cannot link a library built with them.
if(GRIDWALK_SANITIZE)
    return()
endif()

add_test(NAME Package.InstallsAndTheExampleBuildsAgainstIt COMMAND "${CMAKE_COMMAND}"
    "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake")
set_tests_properties(Package.InstallsAndTheExampleBuildsAgainstIt PROPERTIES LABELS package TIMEOUT 300)
