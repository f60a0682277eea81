#include <QRegularExpression>
#include <QtMath>

#include "export/exporting.h"
#include "map/laying.h"
#include "map/map_edits.h"
#include "model/known_answers.h"
#include "model/random.h"
#include "storage/opening.h"
#include "storage/saved_file.h"
#include "support/command_line_test.h"
#include "support/seeded_map.h"

#ifdef GRIDWALK_HAS_YAML

namespace gw::test {
namespace {

class MapFile : public CommandLine {
protected:
    void writeMap(const SeededMap& map) const {
        write("map.pgm", map.pgm());
        write("map.yaml", map.yaml());
    }
    /// With no search past the first route.
    Result<Opened> opened(const MapRequest& map = {}, const char* name = "map.yaml") {
        return openInput({.input = Input::file(pathOf(name)), .map = map, .read = {.wish = {.effort = 0}}},
                         progress);
    }
    Problem problemFor(const MapRequest& map = {}) { return opened(map)->state.draft.problem; }
    std::string refusal(const MapRequest& map = {}) {
        const Result<Opened> result = opened(map);
        return result ? "(opened)" : result.error().message().english();
    }
    std::string exported(const Scene& scene, const char* name) {
        EXPECT_FALSE(exportScene(scene, {.format = formatOfPath(pathOf(name))}, {pathOf(name)}, progress));
        return read(name);
    }
    /// The number in the verdict that the pattern's group takes.
    static double figureIn(const Scene& scene, const QString& pattern) {
        const Explanation& words = scene.exhibit->explanation;
        const std::string text =
            words.headline.english() + " " + words.argument[0].english() + words.argument[1].english();
        return QRegularExpression(pattern).match(QString::fromStdString(text)).captured(1).toDouble();
    }

    Progress progress;
};

TEST_F(MapFile, WaypointsReplayedOnThePixelsKeepTheirMarginAndSweepWhatTheCardSays) {
    constexpr int seeds = 16;
    double meanPercent = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        SeededMap map = SeededMap::flat(seed, seed % 4 == 0 ? 0 : random.between(-900, 900) / 10.0);
        map.resolution = random.between(40, 60) / 1'000.0;
        map.origin = {random.between(-50'000, 50'000) / 1'000.0, random.between(-50'000, 50'000) / 1'000.0};
        map.yaw = seed % 3 == 0 ? 0 : random.between(-314, 314) / 100.0;
        map.negate = seed % 2 == 1;
        writeMap(map);
        const Robot robot{random.between(200, 550) / 1'000.0, seed % 5 * 0.02};
        const Scene scene = sceneOf(problemFor({robot}));
        const std::string csv = exported(scene, "route.csv");
        const MapReplay replay = replayOnPixels(map, csv, robot.width);

        EXPECT_THAT(csv, StartsWith("x,y,yaw\n"));
        EXPECT_GT(replay.clearance, (robot.width / 2) + robot.margin);
        meanPercent += replay.sweptPercent / seeds;
        EXPECT_NEAR(figureIn(scene, u"sweeps (\\d+) %"_s), replay.sweptPercent, 0.55);
        EXPECT_NEAR(figureIn(scene, u"(\\d+) m,"_s), replay.metres, 0.51);
        EXPECT_LT(replay.worstYaw, 1e-4);
        const auto rows = rowsOfWaypoints(csv);
        EXPECT_TRUE(rows.front()[0] == rows.back()[0] && rows.front()[1] == rows.back()[1]);
    }
    EXPECT_GT(meanPercent, 55) << "a route that goes nowhere is safe too";
}

TEST_F(MapFile, TheGridTurnsWithTheWallsAndTheTimeIsThatOfItsMetresAndTurns) {
    for (const double degrees : {0.0, 20.0, -37.5, 44.0, 88.0}) {
        writeMap(SeededMap::flat(1, degrees));
        const Scene scene = sceneOf(problemFor({{.speed = 0.01, .turnTime = 6}}));
        const double found = qRadiansToDegrees(scene.exhibit->problem.terrain.map()->angle);
        EXPECT_NEAR(std::remainder(found - degrees, 90), 0, degrees == 0 ? 0 : 0.6) << degrees;

        const auto rows = rowsOfWaypoints(exported(scene, "route.csv"));
        double seconds = 0;
        for (std::size_t at = 1; at < rows.size(); ++at) {
            seconds += (std::hypot(rows[at][0] - rows[at - 1][0], rows[at][1] - rows[at - 1][1]) / 0.01) +
                       (6 * std::abs(std::remainder(rows[at][2] - rows[at - 1][2], 2 * M_PI)) / M_PI_2);
        }
        EXPECT_NEAR(figureIn(scene, u"^(\\d+) minutes"_s), seconds / 60, 0.51);
        EXPECT_LE(figureIn(scene, u"under (\\d+) minutes"_s), seconds / 60);
    }
}

TEST_F(MapFile, EachModeReadsItsPixelsAsNav2DoesButNeverFreesTheUnknownGrey) {
    // A free strip, for the robot, over the levels under test.
    QImage picture(8, 3, QImage::Format_ARGB32);
    const std::array levels{0, 50, 89, 90, 191, 192, 205, 254};
    const auto groundsWith = [&](const std::string& more, int floor, int alpha = 255) {
        picture.fill(qRgb(floor, floor, floor));
        for (int x = 0; const int level : levels) {
            picture.setPixel(x++, 2, qRgba(level, level, level, alpha));
        }
        picture.save(pathOf("map.png"));
        write("map.yaml",
              "image: map.png\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\n"
              "free_thresh: 0.25\n" +
                  more);
        const Problem problem = problemFor();
        std::string grounds;
        for (const Ground ground : problem.terrain.map()->picture.pixels.row(3)) {
            grounds += ".#?"[static_cast<int>(ground)];
        }
        return grounds;
    };
    EXPECT_EQ(groundsWith("negate: 0", 255), "###??.?.");
    EXPECT_EQ(groundsWith("negate: false\nmode: Scale", 255), "###??.?.");
    EXPECT_EQ(groundsWith("negate: true", 0), ".???##?#");
    EXPECT_EQ(groundsWith("negate: 1\nmode: raw", 0), ".###????");
    EXPECT_EQ(groundsWith("negate: 0", 255, 254), "????????");
}

TEST_F(MapFile, AMissingPictureOrABadFieldIsNamedWithItsLine) {
    const SeededMap map = SeededMap::flat(1, 0);
    writeMap(map);
    for (const auto& [good, bad, cause] : std::vector<std::array<std::string, 3>>{
             {"map.pgm", "other.pgm", "Its picture, other.pgm, is missing"},
             {"map.pgm", "map.yaml", "This picture cannot be read"},
             {"map.pgm", "/on/the/robot/map.pgm", "(opened)"},
             {"image: map.pgm\n", "", "needs the field \"image\""},
             {"resolution: ", "resolution: -", "Line 2: The field \"resolution\" must be a number from"},
             {"origin: [0, ", "origin: [0,5, ", "Line 3: The field \"origin\" must be three numbers"},
             {"0]", ".nan]", "Line 3: The field \"origin\""},
             {"0]", "0", "This is not valid YAML"},
             {"negate: 0", "negate: maybe", "Line 4: The field \"negate\""},
             {"negate: 0", "negate: 0\nmode: binary",
              "Line 5: The field \"mode\" must be trinary, scale or raw"},
             {"0.25", "0.7", "Line 6: The field \"free_thresh\" must be less than occupied_thresh"},
             {"image", "\xEF\xBB\xBF# saved by hand\r\nimage", "(opened)"}}) {
        write("map.yaml", map.yaml().replace(map.yaml().find(good), good.size(), bad));
        EXPECT_THAT(refusal(), HasSubstr(cause)) << bad;
    }
    write("map.pgm", "P5\n6000 5001\n255\n");
    EXPECT_THAT(refusal(), HasSubstr("The limit is 30,000,000"));
}

TEST_F(MapFile, TheRouteStartsInSightOfItsDockOrElseInTheLargestRoom) {
    SeededMap map{QImage(60, 20, QImage::Format_Grayscale8)};
    map.picture.fill(254);
    for (int y = 0; y < 20; ++y) {
        map.picture.scanLine(y)[19] = 0;
    }
    writeMap(map);
    const auto startFor = [&](std::optional<Point> dock) {
        const Problem problem = problemFor({.dock = dock});
        return problem.terrain.map()->inWorld(*problem.ends.start).x;
    };
    EXPECT_GT(startFor(std::nullopt), 1);
    EXPECT_LT(startFor(Point{0.94, 0.5}), 0.95);
    EXPECT_GT(startFor(Point{1.01, 0.5}), 1);
    EXPECT_THAT(refusal({.dock = Point{0.97, 0.5}}), HasSubstr("is not on the map's free floor"));
    EXPECT_THAT(refusal({{.width = 0.95}}), HasSubstr("fits nowhere"));
}

TEST_F(MapFile, NoGoZonesStayInPlaceAndOutOfTheRouteAtEveryWidth) {
    const SeededMap seeded = SeededMap::flat(2, 25);
    writeMap(seeded);
    const Problem open = problemFor();
    const RobotMap& first = *open.terrain.map();
    const Cell middle = open.board().bounds().middle();
    const Cell walled{middle.row + 2, middle.column - 4};
    const CellRect block{middle.row, middle.column + 2, middle.row + 1, middle.column + 3};
    const std::array zones{first.zoneOf(block), first.zoneOf(Wall{walled, Walls::Below})};
    const Problem painted = withNoGo(open, zones, true);
    EXPECT_EQ(withNoGo(painted, zones, false), open);
    EXPECT_EQ(painted.terrain.tiles(), open.terrain.with(cellsOf(block), Tile::Blocked).tiles());
    EXPECT_TRUE(painted.terrain.has({walled, Walls::Below}) && !open.terrain.has({walled, Walls::Below}));

    for (const double width : {0.2, 0.27, 0.5}) {
        RobotMap map = *painted.terrain.map();
        map.robot.width = width;
        const Scene scene = sceneOf(layGrid(map, progress)->with(Cover{.effort = 0}));
        const auto rows = rowsOfWaypoints(exported(scene, "route.csv"));
        double least = width;
        for (std::size_t at = 0; at < 100 * (rows.size() - 1); ++at) {
            const auto along = [&](int axis) {
                return std::lerp(rows[at / 100][axis], rows[(at / 100) + 1][axis],
                                 static_cast<double>(at % 100) / 100);
            };
            const Point place = first.pixelsToPlan()(first.picture.inPixels({along(0), along(1)}));
            for (const auto& [from, to] : zones) {
                least = std::min(least, std::hypot(std::max({from.x - place.x, place.x - to.x, 0.0}),
                                                   std::max({from.y - place.y, place.y - to.y, 0.0})));
            }
        }
        EXPECT_GT(least, (width * RobotMap::narrowestCell / 2) - 1e-4) << width;
        EXPECT_LT(least, width) << "the route goes near them";
    }
}

TEST_F(MapFile, APaintedDoorStaysShutAndTheDockOnItsSideForANarrowerRobot) {
    SeededMap seeded{QImage(90, 37, QImage::Format_Grayscale8)};
    seeded.picture.fill(254);
    seeded.origin = {-1.6, -0.9};
    writeMap(seeded);
    const Problem open = problemFor({{.width = 0.45, .margin = 0.1}});
    const RobotMap& map = *open.terrain.map();
    std::vector<Cell> cells =
        cellsOf({1, open.ends.start->column + 1, open.board().rows, open.ends.start->column + 1});
    std::erase_if(cells, [&](Cell cell) { return !open.terrain.isFree(cell); });
    std::vector<Wall> walls;
    std::ranges::transform(cells, std::back_inserter(walls),
                           [](Cell cell) { return Wall::beside(cell, Direction::Left); });

    for (const std::vector<Zone>& zones : {zonesOver(map, cells), zonesAlong(map, walls)}) {
        const Result<Problem> narrow =
            laidFor({.width = 0.1, .margin = 0}, withNoGo(open, zones, true), progress);
        const Walk walk = *solve(narrow->with(Cover{.effort = 0})).walk();
        EXPECT_LT(narrow->terrain.map()->inPlan({1, walk.bounds().right}).x, zones.front().least.x);
        EXPECT_GT(walk.moveCount(), 200);
    }
}

TEST_F(MapFile, AJpegsUnknownGreyAndYellowAreNoFloorAndTwoSettingsAreNoGuess) {
    const SeededMap seeded = SeededMap::flat(1, 0);
    QImage picture = seeded.picture.convertToFormat(QImage::Format_RGB32);
    const auto groundAt = [&](Point pixel) { return problemFor().terrain.map()->picture.at(pixel); };
    writeMap(seeded);
    picture.save(pathOf("map.pgm"), "JPEG", 70);
    EXPECT_EQ(groundAt({2, 2}), Ground::Unknown);
    picture.setPixel(2, 2, qRgb(255, 255, 0));
    picture.save(pathOf("map.pgm"), "PNG");
    EXPECT_EQ(groundAt({2, 2}), Ground::Unknown);
    write("backup.yaml", seeded.yaml());
    EXPECT_THAT(opened({}, "map.pgm").error().message().english(),
                HasSubstr("Both backup.yaml and map.yaml"));
}

TEST_F(MapFile, AnyOtherEditOfTheTerrainLeavesTheMapBehind) {
    writeMap(SeededMap::flat(1, 0));
    const Terrain terrain = problemFor().terrain;
    EXPECT_EQ(terrain.with(Cell{1, 1}, Tile::Free).map(), nullptr);
    EXPECT_EQ(terrain.resized({40, 40}).map(), nullptr);
}

TEST_F(MapFile, TheSampleOfVersion5KeepsItsMapRobotZonesAndRoute) {
    const Result<Opened> sample =
        openInput({.input = Input::file(QStringLiteral(SAMPLES "/v5-map.gridwalk"))}, progress);
    ASSERT_TRUE(sample) << sample.error().message().english();
    const Problem& problem = sample->state.draft.problem;
    const RobotMap& map = *problem.terrain.map();
    EXPECT_EQ(map.robot, (Robot{0.5, 0.05, 0.25, 1.5}));
    EXPECT_EQ(map.picture.pixels.board(), (Board{170, 210}));
    EXPECT_EQ(map.picture.origin, (Point{-9, -6.5}));
    EXPECT_TRUE(map.dock && !map.noGo.empty() && sample->known->find(problem) != nullptr);
    EXPECT_LT(problem.terrain.freeColours().total(), map.open.freeColours().total());
}

TEST_F(MapFile, TheCommandLineGivesNav2ItsWaypointsAndKeepsTheMapsOwnFiles) {
    const SeededMap map = SeededMap::flat(3, 10);
    writeMap(map);
    ASSERT_EQ(run("map.yaml --effort 0 --robot-width 0.4 --dock 3,2 --export route.csv"), 0) << errors;
    EXPECT_THAT(errors, testing::AllOf(HasSubstr("% of the free floor"), HasSubstr("m from the dock")));
    ASSERT_EQ(run("map.pgm --effort 0 --robot-width 0.4 --dock 3,2 --export route.yaml"), 0) << errors;
    const auto rows = rowsOfWaypoints(read("route.csv"));
    EXPECT_LT(std::hypot(rows[0][0] - 3, rows[0][1] - 2), 0.4);
    const QString yaml = QString::fromStdString(read("route.yaml"));
    const QRegularExpression entry(
        uR"(  waypoint(\d+):\n    pose: \[(\S+\.\d+), (\S+\.\d+), 0\.0\]\n)"
        uR"(    orientation: \[(\S+), 0\.0, 0\.0, (\S+)\]\n)"_s);
    std::size_t count = 0;
    for (const QRegularExpressionMatch& match : entry.globalMatch(yaml)) {
        const auto number = [&](int group) { return match.captured(group).toDouble(); };
        const auto [x, y, yaw] = rows.at(count);
        EXPECT_TRUE(match.captured(1).toUInt() == count++ && number(2) == x && number(3) == y);
        EXPECT_NEAR(2 * std::atan2(number(5), number(4)), yaw, 1e-5);
    }
    EXPECT_EQ(count, rows.size());
    EXPECT_EQ(QString(yaml).remove(entry), u"waypoints:\n");

    for (const auto& [arguments, cause] : std::vector<std::pair<const char*, const char*>>{
             {"map.pgm --export map.yaml", "is not replaced"},
             {"map.yaml --goal longest --export x.csv", "do not apply"},
             {"map.yaml --dock 3 --export x.csv", "as in -1.5,2"},
             {"4 6 3 2 --export x.csv", "need a robot's map"},
             {"4 6 3 2 --speed 1 --export x.png", "are for a robot's map"}}) {
        EXPECT_EQ(run((std::string(arguments) + " --effort 0").c_str()), 2) << arguments;
        EXPECT_THAT(errors, HasSubstr(cause));
    }
    EXPECT_EQ(read("map.yaml"), map.yaml());
}

TEST_F(MapFile, ABarePictureIsAFloorOfCellsUnlessARobotOrWaypointsAreAskedFor) {
    const SeededMap map = SeededMap::flat(3, 0);
    write("plan.pgm", map.pgm());
    ASSERT_EQ(run("plan.pgm --cell-pixels 7 --threshold 100 --effort 0 --export route.csv"), 0) << errors;
    EXPECT_GT(replayOnPixels(map, read("route.csv"), 0.35).clearance, 0.225);
    ASSERT_EQ(run("plan.pgm --cell-pixels 8 --threshold 100 --text input --export floor.txt"), 0) << errors;
    EXPECT_EQ(read("floor.txt").find('\n'), 11U);
}

}  // namespace
}  // namespace gw::test

#endif
