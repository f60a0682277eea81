# build/bin holds the two programs and nothing else.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

# For support/, which tests of every kind share.
include_directories(core)

if(GRIDWALK_BENCHMARKS)
    add_subdirectory(bench)
endif()

add_subdirectory(fuzz)
add_subdirectory(package)
add_subdirectory(release)

if(NOT GTest_FOUND)
    return()
endif()
include(GoogleTest)

# Test code is mostly assertion macros, which are slow to optimise and gain nothing from it.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT GRIDWALK_SANITIZE)
    add_compile_options(-O1)
endif()

add_subdirectory(core)
if(UNIX)
    add_subdirectory(cli)
endif()
if(GRIDWALK_WINDOW)
    add_subdirectory(trial)
endif()
if(TARGET Qt6::Test)
    add_subdirectory(app)
endif()
if(Qt6LinguistTools_FOUND)
    add_subdirectory(translation)
endif()
