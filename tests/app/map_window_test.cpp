#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>

#include "export/exporting.h"
#include "export/web_page.h"
#include "support/seeded_map.h"
#include "support/window_test.h"

#ifdef GRIDWALK_HAS_YAML

namespace gw::test {
namespace {

class MapWindow : public WindowTest {
protected:
    void open(const char* name) const {
        press(Qt::Key_O, Qt::ControlModifier);
        chooseFile(pathOf(name));
    }
    void openFlat() const {
        write("map.pgm", flat.pgm());
        write("map.yaml", flat.yaml());
        open("map.pgm");
    }
    void enter(const char* field, const char* number) const {
        typeInto(field, number);
        press(Qt::Key_Return);
        settle();
    }
    const RobotMap& map() const { return *current().terrain.map(); }
    QImage picture() const { return board().grab().toImage(); }

    const SeededMap flat = SeededMap::flat(2, 25);
};

TEST_F(MapWindow, APictureWithItsSettingsBesideItGoesStraightToARouteAndItsWaypoints) {
    EXPECT_FALSE(find("robotWidth").isVisible() || find<QAction>("waypoints").isVisible());
    openFlat();
    EXPECT_THAT(verdict(),
                testing::AllOf(HasSubstr(" min "), HasSubstr("% of the free floor"), Not(HasSubstr("All "))));
    EXPECT_TRUE(find("robotWidth").isVisible() && !find("robotMargin").isVisible() &&
                !find("rows").isVisible());
    EXPECT_EQ(playback().step(), exhibit().moveCount());
    EXPECT_GT(pixelsOfColour(picture(), Theme::light().unsweptFloor()), 1'000);
    for (const char* action : {"goalOnce", "mend", "scatter", "straightWalk"}) {
        EXPECT_FALSE(find<QAction>(action).isEnabled()) << action;
    }

    // A width that is still being typed counts.
    typeInto("robotWidth", "0.6");
    take("Waypoints…");
    dialog<QDialog>();
    click("accept");
    chooseFile(pathOf("route.csv"));
    EXPECT_GT(replayOnPixels(flat, read("route.csv"), 0.6).clearance, 0.35);

    press(Qt::Key_J, Qt::ControlModifier);
    click("accept");
    chooseFile(pathOf("route.yaml"));
    EXPECT_THAT(read("route.yaml"), StartsWith("waypoints:"));

    click("mapMore");
    click("closeMap");
    EXPECT_THAT(answerBox(QMessageBox::Discard), HasSubstr("not saved"));
    EXPECT_TRUE(find("rows").isVisible() && !find("robotWidth").isVisible());
}

TEST_F(MapWindow, TheDockTheZonesAndTheRobotAreEditedUndoneAndSaved) {
    openFlat();
    const Problem opened = current();
    const Cell middle = current().board().bounds().middle();
    const Cell dock{middle.row + 2, middle.column - 3};
    dragThrough({*current().ends.start, dock});
    ASSERT_EQ(current().ends.start, dock);
    const Point docked = map().inWorld(dock);

    board().setFocus();
    press(Qt::Key_B);
    const Cell noGo{middle.row, middle.column + 2};
    dragThrough({noGo, {noGo.row + 1, noGo.column}, dock}, Qt::RightButton);
    EXPECT_EQ(current().terrain.tiles(), opened.terrain.tiles()) << "what the map blocks cannot be erased";
    dragThrough({noGo, {noGo.row + 1, noGo.column}});
    clickCell(dock);
    const std::vector<Zone> zones = map().noGo;
    EXPECT_TRUE(!current().terrain.isFree(noGo) && current().terrain.isFree(dock));

    enter("robotWidth", "0.42");
    enter("robotSpeed", "0,5");
    choose("mapFinish", 1);
    settle();
    EXPECT_EQ(map().robot, (Robot{0.42, 0.05, 0.5, 1.5}));
    EXPECT_TRUE(map().noGo == zones && !current().ends.loop);
    EXPECT_LT((map().inWorld(*current().ends.start) - docked).length(), 0.42);
    EXPECT_NEAR(turnCostOf(current().task), 1.5 * 0.5 / map().cellWidth, 1e-9);

    typeInto("robotWidth", "9");
    press(Qt::Key_Return);
    EXPECT_THAT(acknowledgeProblem(), HasSubstr("does not fit"));
    EXPECT_EQ(find<QDoubleSpinBox>("robotWidth").value(), 0.42);

    const Problem edited = current();
    const Walk route = exhibit().walk->walk();
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("flat.gridwalk"));
    while (current() != opened && document().history().toUndo() != nullptr) {
        pick("undo");
    }
    EXPECT_EQ(current(), opened);
    EXPECT_EQ(find<QDoubleSpinBox>("robotWidth").value(), 0.35);

    QFile::remove(pathOf("map.pgm"));
    restart(OpenRequest{.input = Input::file(pathOf("flat.gridwalk"))});
    settle();
    EXPECT_EQ(current(), edited);
    EXPECT_EQ(exhibit().walk->walk(), route);
}

TEST_F(MapWindow, ABarePictureShowsWhichGreyWouldBecomeFloor) {
    SeededMap shaded = flat;
    std::fill_n(shaded.picture.scanLine(2), 100, 230);
    write("plan.pgm", shaded.pgm());
    open("plan.pgm");
    const auto notes = [&](const char* text) {
        return eventually([&] { return textOf("importNote").find(text) != std::string::npos; });
    };
    typeInto("resolution", "0.1");
    EXPECT_TRUE(notes("Of that, 1 m² is light grey"));
    EXPECT_GT(pixelsOfColour(find<QLabel>("picturePreview").pixmap().toImage(), Theme::light().spotlight),
              100);
    typeInto("threshold", "240");
    EXPECT_TRUE(notes("No grey counts as floor"));
    typeInto("resolution", "0.005");
    QTest::keyClick(&dialog<QDialog>(), Qt::Key_Return);
    settle();
    EXPECT_EQ(map().picture.resolution, 0.005);
    EXPECT_LT(map().robot.width, 0.35) << "the usual robot fits nowhere, which must be no dead end";
}

TEST_F(MapWindow, EveryPictureHasTheMapAndARepaintedPartMatchesTheWhole) {
    openFlat();
    Scene scene = board().scene();
    Progress progress;
    for (const ExportFormat& format : exportFormats() | std::views::filter(&ExportFormat::isPicture)) {
        const QString path = pathOf("route.") + format.extension;
        ASSERT_FALSE(
            exportScene(scene, {.format = &format, .cellSize = 12, .seconds = 0.2}, {path}, progress));
        if (format.isVector()) {
            EXPECT_THAT(read(qPrintable(u"route."_s + format.extension)),
                        HasSubstr(format.extension == u"pdf" ? "/Subtype /Image" : "<image "));
        } else {
            EXPECT_GT(pixelsOfColour(QImage(path), Theme::light().unknownGround()), 1'000);
        }
    }
    ASSERT_FALSE(exportPage({.cases = {current()}}, {pathOf("route.html")}, {.progress = &progress}));
    EXPECT_THAT(read("route.html"), HasSubstr("<image "));

    for (const double cellSize : {0.7, 3.0, 24.0}) {
        const Camera camera(current().board(), {300, 240}, 1, cellSize, {20, 10});
        QImage whole(camera.viewport(), QImage::Format_RGB32);
        scene.position = 9;
        paintScene(scene, camera, whole, whole.rect());
        QImage patched = whole.copy();
        scene.position = 30.5;
        paintScene(scene, camera, whole, whole.rect());
        for (const QRect& rect : changedRegion(scene, camera, 9)) {
            paintScene(scene, camera, patched, rect);
        }
        EXPECT_LE(largestDifference(whole, patched), 8) << cellSize;
    }
}

}  // namespace
}  // namespace gw::test

#endif
