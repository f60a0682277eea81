# Read by find_package(Gridwalk). Defines the target Gridwalk::core.

include(CMakeFindDependencyMacro)
find_dependency(Threads)

include("${CMAKE_CURRENT_LIST_DIR}/GridwalkTargets.cmake")
