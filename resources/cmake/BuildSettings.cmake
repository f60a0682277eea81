# Options and the compiler settings that every target shares.

option(GRIDWALK_WINDOW "Build the window (needs Qt 6)" ON)
option(GRIDWALK_TESTS "Build the tests" ON)
option(GRIDWALK_BENCHMARKS "Build the benchmarks" OFF)
option(GRIDWALK_FUZZ "Build the libFuzzer target (needs clang)" OFF)
option(GRIDWALK_UNITY "Compile in batches, which parses large headers far less often" ON)
option(GRIDWALK_PRECOMPILE "Precompile common headers, which hides a missing include" OFF)
option(GRIDWALK_STRICT "Treat warnings as errors" OFF)
option(GRIDWALK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC 12 raises these two inside std::string and std::optional on correct code.
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
        if(GRIDWALK_PRECOMPILE)
            # The same code a tenth sooner: GCC collects its garbage only past a gigabyte.
            add_compile_options(--param=ggc-min-heapsize=1000000)
        endif()
    else()
        # std::stable_sort in libstdc++ 12 calls a deprecated function of its own. GCC still checks our code.
        add_compile_options(-Wno-deprecated-declarations)
    endif()
    if(GRIDWALK_STRICT)
        add_compile_options(-Werror)
    endif()
    if(GRIDWALK_SANITIZE)
        add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
            -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS -UNDEBUG)
        add_link_options(-fsanitize=address,undefined)
    endif()
elseif(MSVC)
    add_compile_options(/utf-8)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX)
endif()

# Sets `variable` to every source and header under the current folder, so that a new file needs no
# CMake edit.
function(gridwalk_folder_sources variable)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.cpp" "*.h")
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Compiles the sources of each folder of `target` as one, so their private names must differ. Unlike
# batches of a fixed size, these do not shift when a file is added elsewhere.
function(gridwalk_batch_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDWALK_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME batch)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${batch}")
    endforeach()
endfunction()
