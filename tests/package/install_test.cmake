# Installs the build in BUILD under SCRATCH, and uses what was installed as a stranger would.
cmake_minimum_required(VERSION 3.22)

# Runs a command that must succeed, and sets `printed` to its standard output.
function(run)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN} gave ${status}:\n${output}${errors}")
    endif()
    set(printed "${output}" PARENT_SCOPE)
endfunction()

function(expect_in place text wanted)
    string(FIND "${text}" "${wanted}" position)
    if(position EQUAL -1)
        message(SEND_ERROR "${place} lacks:\n${wanted}\nIt has:\n${text}")
    endif()
endfunction()

# The man page names every option that `program <command> --help` prints, for each command given.
function(expect_documented program)
    file(READ "${BUILD}/packaging/${program}.1" page)
    string(REPLACE "\\-" "-" page "${page}")
    foreach(command IN LISTS ARGN ITEMS "")
        run("${prefix}/bin/${program}" ${command} --help)
        string(REGEX MATCHALL "\n  (-h, ?)?--[a-z-]+" lines "${printed}")
        string(REGEX MATCHALL "--[a-z-]+" options "${lines}")
        expect_in("The help of ${program}" "${options}" "--help")
        foreach(option IN LISTS options)
            expect_in("The man page of ${program}" "${page}" "${option}")
        endforeach()
    endforeach()
endfunction()

load_cache("${BUILD}" READ_WITH_PREFIX built_
    CMAKE_CXX_COMPILER CMAKE_GENERATOR CMAKE_INSTALL_PREFIX GRIDWALK_WINDOW)
set(prefix "${SCRATCH}/root${built_CMAKE_INSTALL_PREFIX}")

# By component, which leaves alone the install_manifest.txt of a real installation.
file(REMOVE_RECURSE "${SCRATCH}")
set(ENV{DESTDIR} "${SCRATCH}/root")
foreach(component programs library)
    run("${CMAKE_COMMAND}" --install "${BUILD}" --component ${component})
endforeach()

# Builds the project in `folder` against the installation, and runs its program, which is called `name`.
macro(build_and_run name folder)
    run("${CMAKE_COMMAND}" -S "${folder}" -B "${SCRATCH}/${name}" -G "${built_CMAKE_GENERATOR}"
        "-DCMAKE_CXX_COMPILER=${built_CMAKE_CXX_COMPILER}" "-DCMAKE_PREFIX_PATH=${prefix}")
    load_cache("${SCRATCH}/${name}" READ_WITH_PREFIX found_ Gridwalk_DIR)
    expect_in("The folder where find_package found Gridwalk" "${found_Gridwalk_DIR}" "${SCRATCH}")
    run("${CMAKE_COMMAND}" --build "${SCRATCH}/${name}")
    run("${SCRATCH}/${name}/${name}")
endmacro()

build_and_run(header "${SOURCE}/tests/release/header")

set(example "${SOURCE}/tests/package/example")
build_and_run(example "${example}")
expect_in("The example's output" "${printed}" "LLL\nNo walk: colour\n")

file(READ "${SOURCE}/resources/manual/library.md" manual)
foreach(name CMakeLists.txt example.cpp)
    file(READ "${example}/${name}" text)
    expect_in(library.md "${manual}" "${text}")
endforeach()

expect_documented(gridwalk-cli solve explain check generate repair count puzzle)
if(built_GRIDWALK_WINDOW)
    expect_documented(gridwalk)
    run("${prefix}/bin/gridwalk" 4 6 3 2 --export "${SCRATCH}/walk.png")
    file(READ "${SCRATCH}/walk.png" signature LIMIT 4 HEX)
    expect_in("The exported picture" "${signature}" 89504e47)
endif()
