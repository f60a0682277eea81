gridwalk_add_qt_library(storage gridwalk_document gridwalk_files Qt6::Gui)

if(yaml-cpp_FOUND)
    target_link_libraries(gridwalk_storage PRIVATE yaml-cpp::yaml-cpp)
    target_compile_definitions(gridwalk_storage PUBLIC GRIDWALK_HAS_YAML)
endif()
