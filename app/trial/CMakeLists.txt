gridwalk_add_qt_library(trial gridwalk_core Qt6::Core)
