gridwalk_add_qt_library(document gridwalk_core Qt6::Gui)
