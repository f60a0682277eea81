# Read by Qt's own build. These targets would parse the same large headers for each of some fifty files.
function(gridwalk_quicken_qt)
    set_target_properties(BundledHarfbuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_precompile_headers(QWindowsIntegrationPlugin PRIVATE
        <QtCore/qdebug.h> <QtGui/qevent.h> <QtGui/qpainter.h> <QtGui/qscreen.h> <QtGui/qwindow.h>
        <QtGui/private/qguiapplication_p.h>)
endfunction()
cmake_language(DEFER CALL gridwalk_quicken_qt)
