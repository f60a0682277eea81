# Programs and scripts written against a release keep working in every later one.

function(gridwalk_add_release_test program)
    if(TARGET ${program})
        add_test(NAME Release.${program}-1.0
            COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${program}-1.0.sh" "$<TARGET_FILE_DIR:${program}>" ${ARGN})
        set_tests_properties(Release.${program}-1.0 PROPERTIES LABELS release TIMEOUT 300)
    endif()
endfunction()

gridwalk_add_release_test(gridwalk-cli)
gridwalk_add_release_test(gridwalk "$<$<NOT:$<BOOL:${Qt6Svg_FOUND}>>:svg>,$<$<NOT:$<BOOL:${cgif_FOUND}>>:gif>")
