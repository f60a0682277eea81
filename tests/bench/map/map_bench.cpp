// map_bench [--robot-maps FOLDER], where FOLDER has a folder for each map, among them house and depot.

#include <QApplication>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <fstream>

#include "map/route_words.h"
#include "map/swath.h"
#include "support/table.h"
#include "support/timed_process.h"
#include "window/application.h"

namespace gw::bench {
namespace {

using namespace Qt::StringLiterals;

void writeSettings(const QString& path, const QString& picture) {
    std::ofstream(path.toStdString()) << "image: " << picture.toStdString()
                                      << "\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\n"
                                         "occupied_thresh: 0.65\nfree_thresh: 0.196\n";
}

/// A hall of 300 × 250 m with rows of shelves.
void measureLargest(Table& table, const QDir& scratch) {
    constexpr int width = 6'000;
    constexpr int height = 5'000;
    std::ofstream picture(scratch.filePath(u"hall.pgm"_s).toStdString(), std::ios::binary);
    picture << "P5\n" << width << ' ' << height << "\n255\n";
    for (int pixel = 0; pixel < width * height; ++pixel) {
        picture.put(pixel % width % 410 > 60 && pixel / width % 90 < 25 ? '\0' : '\xfe');
    }
    picture.close();
    writeSettings(scratch.filePath(u"hall.yaml"_s), u"hall.pgm"_s);
    const Cost cost = timeOnce({{GRIDWALK_PROGRAM, scratch.filePath(u"hall.yaml"_s).toStdString(), "--export",
                                 scratch.filePath(u"hall.png"_s).toStdString()}});
    table.row("30 million pixels, to a picture of the route", "under 600 MB",
              textOf(cost.megabytes, " MB, in ", cost.milliseconds / 1'000, " s"), cost.megabytes < 600);
}

/// From the window's start to its first frame with a walk.
double secondsToFirstWalk(const OpenRequest& request) {
    QElapsedTimer clock;
    clock.start();
    Application application;
    application.start(request);
    const Document& document = application.document();
    while (document.openingCount() == 0 || !document.exhibit()->walk) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    application.window().repaint();
    return static_cast<double>(clock.elapsed()) / 1'000;
}

struct Figures {
    double percent = 0;
    double minutes = 0;
};

Figures figuresOf(const QString& path, const Robot& robot) {
    Progress progress;
    const Problem problem =
        openInput({.input = Input::file(path), .map = {robot}}, progress)->state.draft.problem;
    const RobotMap& map = *problem.terrain.map();
    const Walk walk = *solve(problem).walk();
    return {100 * Swath(map, walk).shareOf(map), driveOf(map, walk, walk.moveCount()).seconds / 60};
}

void measureMaps(Table& table, const QDir& maps, const QDir& scratch) {
    const OpenRequest board{.input = Input::text("4 6 3 2")};
    secondsToFirstWalk(board);
    const double plain = secondsToFirstWalk(board);
    for (QDirIterator files(maps.path(), {u"*.yaml"_s}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const double seconds = secondsToFirstWalk({.input = Input::file(files.next())});
        table.row("first route on screen, " + files.fileInfo().dir().dirName().toStdString(), "under 1 s",
                  textOf(seconds * 1'000, " ms, ", seconds / plain, " x a 4 x 6 board's"), seconds < 1);
    }
    const QString house = maps.filePath(u"house/map.yaml"_s);
    const double ofHouse = figuresOf(house, {.width = 0.35, .margin = 0}).percent;
    table.row("house swept at 0.35 m, no margin", "83 %", textOf(ofHouse, " %"), ofHouse >= 83);
    const double ofDepot =
        figuresOf(maps.filePath(u"depot/depot.yaml"_s), {.width = 0.5, .margin = 0}).percent;
    table.row("depot swept at 0.50 m, no margin", "88 %", textOf(ofDepot, " %"), ofDepot >= 88);

    const QImage upright(maps.filePath(u"house/map.pgm"_s));
    upright.convertToFormat(QImage::Format_RGB32)
        .transformed(QTransform().rotate(20))
        .save(scratch.filePath(u"turned.png"_s));
    writeSettings(scratch.filePath(u"turned.yaml"_s), u"turned.png"_s);
    const double straight = figuresOf(house, {}).minutes;
    const double turned = figuresOf(scratch.filePath(u"turned.yaml"_s), {}).minutes;
    table.row("house turned by 20 degrees", "within 10 %", textOf(turned, " minutes to ", straight),
              std::abs((turned / straight) - 1) <= 0.1);
}

}  // namespace
}  // namespace gw::bench

int main(int argc, char** argv) try {
    using namespace gw::bench;
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    Table table;
    measureLargest(table, home.path());
    if (const QString maps = QApplication::arguments().value(2); !maps.isEmpty()) {
        measureMaps(table, maps, home.path());
    } else {
        Table::skipped("robots' maps", "--robot-maps");
    }
    return table.allMet() ? 0 : 1;
} catch (const std::exception& failure) {
    std::cout << failure.what() << '\n';
    return 2;
}
