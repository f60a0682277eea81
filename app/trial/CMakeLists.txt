gridwalk_add_qt_library(trial gridwalk_core Qt6::Core)

if(WIN32)
    target_link_libraries(gridwalk_trial PRIVATE ntdll psapi)
endif()
