gridwalk_add_qt_library(scene gridwalk_exhibit gridwalk_language Qt6::Gui)
