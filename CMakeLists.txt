cmake_minimum_required(VERSION 3.22)
project(Gridwalk
    VERSION 1.1.0
    DESCRIPTION "Walks that cover a grid, and the proofs when there are none"
    LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/resources/cmake")
include(BuildSettings)
include(Dependencies)

add_subdirectory(core)
add_subdirectory(app)

if(GRIDWALK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(QuickChecks)
include(Install)
if(WIN32)
    include(WindowsPackage)
else()
    include(DebianPackage)
endif()

feature_summary(WHAT ENABLED_FEATURES DISABLED_FEATURES)
