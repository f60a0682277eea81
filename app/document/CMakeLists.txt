gridwalk_add_qt_library(document gridwalk_exhibit Qt6::Core)
set_target_properties(gridwalk_document PROPERTIES AUTOMOC ON)
