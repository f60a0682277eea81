#include <gtest/gtest.h>

#include <QApplication>
#include <csignal>

#include "scene/tokens.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    // Later Qt paints on a private pool, whose threads a memory cap could keep from starting.
    qputenv("QT_NO_GUI_THREADPOOL", "1");
    qunsetenv("LANGUAGE");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("gridwalk"));
    gw::useTypeface();
    return RUN_ALL_TESTS();
}
