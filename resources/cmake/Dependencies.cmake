# Qt and the headers of utfcpp build the window. Each other library switches on one part.

include(FeatureSummary)
find_package(Threads REQUIRED)
# Its CMake package has changed its name and its target more than once; its header has not.
find_path(utfcpp_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# For libraries that ship no CMake package: defines name::name where both files are found.
function(gridwalk_find_plain_library name header)
    find_path(${name}_INCLUDE_DIR ${header})
    find_library(${name}_LIBRARY ${name})
    if(${name}_INCLUDE_DIR AND ${name}_LIBRARY AND NOT CMAKE_DISABLE_FIND_PACKAGE_${name})
        add_library(${name}::${name} UNKNOWN IMPORTED)
        set_target_properties(${name}::${name} PROPERTIES
            IMPORTED_LOCATION "${${name}_LIBRARY}"
            INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
        set(${name}_FOUND TRUE PARENT_SCOPE)
    endif()
endfunction()

if(GRIDWALK_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OPTIONAL_COMPONENTS Svg PrintSupport LinguistTools Test)
    gridwalk_find_plain_library(cgif cgif.h)
    # Its own CMake package names its target differently from one version to the next.
    gridwalk_find_plain_library(yaml-cpp yaml-cpp/yaml.h)
endif()
gridwalk_find_plain_library(cadical cadical.hpp)
gridwalk_find_plain_library(gmp gmp.h)
if(GRIDWALK_TESTS)
    find_package(GTest QUIET)
endif()
if(GRIDWALK_BENCHMARKS)
    find_package(benchmark REQUIRED)
endif()

add_feature_info(window GRIDWALK_WINDOW "gridwalk (Qt 6)")
add_feature_info(complete-search cadical_FOUND "the last resort on floors (CaDiCaL)")
add_feature_info(large-counts gmp_FOUND "counts of walks past 2^56 (GMP)")
add_feature_info(printing Qt6PrintSupport_FOUND "printing (Qt Print Support)")
add_feature_info(svg Qt6Svg_FOUND "SVG export (Qt SVG)")
add_feature_info(gif cgif_FOUND "GIF export (cgif)")
add_feature_info(robot-maps yaml-cpp_FOUND "the YAML files of robots' maps (yaml-cpp)")
add_feature_info(korean Qt6LinguistTools_FOUND "the Korean translation (Qt Linguist tools)")
add_feature_info(tests GTest_FOUND "tests (GoogleTest)")
