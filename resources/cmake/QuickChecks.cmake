# What keeps the builds of .ci/run short. It sets up targets, so it comes after them.

# Precompiles the headers for the first target, and lends them to the others. Those must define all its macros.
function(gridwalk_precompile headers first)
    if(TARGET ${first})
        target_precompile_headers(${first} PRIVATE ${headers})
        foreach(other IN LISTS ARGN)
            target_precompile_headers(${other} REUSE_FROM ${first})
        endforeach()
    endif()
endfunction()

if(GRIDWALK_PRECOMPILE)
    set(common <algorithm> <array> <chrono> <functional> <map> <memory> <optional> <random> <ranges> <set> <span>
        <string> <variant> <vector>)
    # A precompiled header gives no warnings, so ours go in only where none are asked for.
    if(GRIDWALK_SANITIZE AND NOT GRIDWALK_STRICT)
        set(ours [["model/answer.h"]] [["model/problem.h"]] [["model/random.h"]] [["model/walk_index.h"]])
    endif()
    set(qt_core ${common} ${ours} <QCoreApplication> <QDir> <QJsonObject> <QRegularExpression> <QTimer>)
    set(qt_gui ${qt_core} <QGuiApplication> <QPainter> <QPainterPath>)
    set(qt_widgets ${qt_gui} <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMainWindow> <QMenu>)
    # From a precompiled <string>, GCC 12 inlines "a" + std::string() into false warnings of an overflow.
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        gridwalk_precompile("${common};${ours}" gridwalk_core)
        gridwalk_precompile("${common};${ours}" gridwalk-cli)
    endif()
    gridwalk_precompile("${qt_core}" gridwalk_document gridwalk_files gridwalk_language gridwalk_storage gridwalk_trial)
    gridwalk_precompile("${qt_gui}" gridwalk_scene gridwalk_export)
    gridwalk_precompile("${qt_widgets}" gridwalk_window gridwalk)
    gridwalk_precompile("${common};${ours};<gmock/gmock.h>" core_tests)
    gridwalk_precompile("${qt_core};<gmock/gmock.h>" trial_tests)
    gridwalk_precompile("${qt_widgets};<QTest>;<gmock/gmock.h>" app_tests)
endif()

# Optimising takes longer than it saves a sanitized test, except in what solves, judges or paints.
if(GRIDWALK_SANITIZE AND NOT GRIDWALK_FUZZ AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(target gridwalk_core gridwalk_scene gridwalk_export core_test_support contestant)
        if(TARGET ${target})
            target_compile_options(${target} PRIVATE -O1)
        endif()
    endforeach()
    # The linker keeps the first copy of an inline function, which would be a test's slow one.
    target_link_options(gridwalk_core INTERFACE
        "$<BUILD_INTERFACE:LINKER:--whole-archive,$<TARGET_FILE:gridwalk_core>,--no-whole-archive>")
endif()
