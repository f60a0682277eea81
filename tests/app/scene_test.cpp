#include <QFontMetricsF>

#include "exhibit/deck.h"
#include "exhibit/exhibit.h"
#include "model/random.h"
#include "problems/robot/floor/random_floor.h"
#include "scene/canvas/pixel_canvas.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/scratch.h"
#include "support/warehouse.h"

namespace gw::test {
namespace {

constexpr QSize viewport(420, 300);

QImage frameOf(const Scene& scene, const Camera& camera) {
    QImage image(camera.viewport(), QImage::Format_RGB32);
    image.fill(Qt::magenta);
    paintScene(scene, camera, image, image.rect());
    return image;
}

TEST(Scene, RepaintingOnlyWhatChangedGivesTheWholeFrame) {
    Random random(5);
    for (const Problem& problem :
         std::vector<Problem>{robotFrom({5, 5}, {3, 2}), robotFrom({1, 900}, {1, 400}),
                              robotFrom({999, 1201}, {40, 40}), robotFrom({30, 40}, {7, 7}, true),
                              routeBetween({40, 50}, {9, 9}, {20, 21}), kingTo({9, 12}, {4, 4}),
                              coasterOn(randomJoy({20, 30}, 1, 1, 999)), walkableFloor({40, 60}, 1, 12),
                              walkableFloor({330, 500}, 2, 3), robotFrom({1, 40}, {1, 17}).with(Cover()),
                              Problem{Terrain(scatteredFloor({12, 14}, 3, 25, {1, 1}))}.with(Cover())}) {
        Scene scene = sceneOf(problem);
        ASSERT_GT(scene.exhibit->moveCount(), 0);
        for (int round = 0; round < 14; ++round) {
            const double scale = std::array{1.0, 1.5, 2.0}[round % 3];
            const Camera fitted = Camera::fitting(scene.exhibit->problem.board(), viewport, scale);
            const Camera camera = fitted.zoomedBy(std::pow(1.4, round), walkerCentre(scene, fitted));
            QImage image = frameOf(scene, camera);
            ASSERT_EQ(pixelsOfColour(image, qRgb(255, 0, 255)), 0);
            const double jump =
                random.between(-30, 30) * (round % 2 == 0 ? 0.07 : scene.exhibit->moveCount() / 90.0);
            const double before = std::exchange(
                scene.position, std::clamp<double>(scene.position + jump, 0, scene.exhibit->moveCount()));
            for (const QRect& rect : changedRegion(scene, camera, before)) {
                paintScene(scene, camera, image, rect);
            }
            ASSERT_LE(largestDifference(image, frameOf(scene, camera)), 12)
                << formatOf(problem).key << " at " << camera.cellSize();
        }
    }
}

TEST(Scene, TheRobotIsSadOnlyWhereAWalkHasFailed) {
    // A sad robot has no bumper.
    const auto isSad = [](const ExhibitPointer& exhibit, double stepsEarly = 0) {
        const Scene scene{exhibit, exhibit->moveCount() - stepsEarly};
        return pixelsOfColour(frameOf(scene, Camera::fitting(exhibit->problem.board(), viewport, 1)),
                              scene.theme->spotlight) == 0;
    };
    const auto checked = [](const std::string& output) {
        MemorySource answer(output);
        return exhibitOf(checkedAgainst(stateOf({robotFrom({2, 2}, {1, 1})}), answer));
    };
    const ExhibitPointer bestTry = exhibitSolution(robotFrom({3, 3}, {1, 2}));
    EXPECT_TRUE(isSad(bestTry));
    EXPECT_FALSE(isSad(bestTry, 1));
    EXPECT_FALSE(isSad(exhibitSolution(robotFrom({3, 3}, {1, 1}))));
    EXPECT_TRUE(isSad(checked("RDU")));
    EXPECT_FALSE(isSad(checked("RDL")));
    EXPECT_FALSE(isSad(checked("IMPOSSIBLE"))) << "the walk on the board is ours";
    Walk stuck({1, 2});
    stuck.go(Direction::Left, 1);
    EXPECT_TRUE(isSad(exhibitFor(robotFrom({1, 3}, {1, 2}), view::OwnWalk{stuck})));
}

TEST(Scene, AHugeBoardShowsASmoothGradientAndWhatIsLeftToClean) {
    Scene scene = sceneOf(robotFrom({10'000, 10'000}, {1, 1}));
    const Camera camera = Camera::fitting(scene.exhibit->problem.board(), viewport, 1);
    const QRect board = camera.boardRect();
    const QImage whole = frameOf(scene, camera);
    for (int y = board.top() + 1; y < board.bottom(); ++y) {
        ASSERT_LE(std::abs(qGreen(whole.pixel(board.center().x(), y)) -
                           qGreen(whole.pixel(board.center().x(), y - 1))),
                  4);
    }
    scene.position /= 2;
    const QImage half = frameOf(scene, camera);
    const auto grey = [&](Step step) {
        return qGray(half.pixel(camera.centreOf(scene.exhibit->walk->walk().cellAt(step)).toPoint()));
    };
    EXPECT_GT(grey(75'005'000), grey(25'005'000) + 80);
    EXPECT_GT(pixelsOfColour(half, Theme::light().spotlight), 0) << "the robot's bumper";
}

TEST(Scene, ZoomedOutShelvesAreAsDarkAsTheirShareOfTheFloor) {
    const FloorPlan plan = warehouseFloor({602, 806}, {2, 10});
    const Scene scene{exhibitOf(Problem{Terrain(plan)}, shown::Pending())};
    const double blocked = 1 - (static_cast<double>(Terrain(plan).freeColours().total()) /
                                static_cast<double>(plan.board().cellCount()));
    for (const double cellSize : {0.2, 0.7, 1.3}) {
        const QImage frame = frameOf(scene, Camera(plan.board(), viewport, 1, cellSize, {}));
        const QRgb mean = frame.copy(45, 30, 96, 80)
                              .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .pixel(0, 0);
        EXPECT_NEAR(qGray(mean),
                    std::lerp(qGray(scene.theme->plainCell()), qGray(scene.theme->blockedCell), blocked), 6)
            << cellSize;
    }
}

TEST(Scene, AWalkOfOneLineStaysVisibleOnAHugeBoard) {
    Walk walk({5'003, 1});
    walk.go(Direction::Right, 9'000);
    const Scene scene{exhibitFor(robotFrom({10'000, 10'000}, walk.start()), view::OwnWalk{walk}), 9'000};
    EXPECT_GT(pixelsOfColour(frameOf(scene, Camera::fitting({10'000, 10'000}, viewport, 1)),
                             Theme::light().trail[0]),
              300);
}

TEST(Scene, EveryThemeReadsInGreyscale) {
    EXPECT_GT(qGray(Theme::dark().lightCell), 200);
    EXPECT_GT(qGray(Theme::dark().blockedCell), qGray(Theme::dark().paper) + 30);
    for (const Theme* theme : {&Theme::light(), &Theme::dark().board(), &Theme::print()}) {
        EXPECT_GT(qGray(theme->lightCell), qGray(theme->darkCell) + 30);
        for (const QRgb ground : {theme->lightCell, theme->darkCell}) {
            EXPECT_GT(std::abs(qGray(theme->blockedCell) - qGray(ground)), 40);
            for (const QRgb drawn : {theme->trail.front(), theme->trail[128], theme->trail.back(), theme->bad,
                                     theme->other, theme->ink}) {
                EXPECT_GT(std::abs(qGray(drawn) - qGray(ground)), 60);
            }
        }
        EXPECT_GT(std::abs(qGray(theme->trail.front()) - qGray(theme->trail.back())), 30);
    }
}

TEST(Scene, BothColoursShowWhereverACellHasFourPixels) {
    const Scene ahead{exhibitSolution(robotFrom({99, 99}, {1, 1}))};
    for (const int side : {4, 5, 8, 10}) {
        const QImage frame =
            frameOf(ahead, Camera({99, 99}, viewport, 1, side, {})).copy(60, 60, 20 * side, 20 * side);
        for (const QRgb colour : {ahead.theme->lightCell, ahead.theme->darkCell}) {
            EXPECT_GT(pixelsOfColour(frame, colour), 160 * side * side) << side;
        }
    }
}

TEST(Scene, MarksLeaveMostOfACellItsOwnColour) {
    const Camera camera({2, 5}, viewport, 1, 60, {30, 30});
    const QImage frame = frameOf(sceneOf(routeBetween({2, 5}, {1, 3}, {2, 3})), camera);
    for (const Cell cell : {Cell{1, 1}, Cell{2, 1}, Cell{1, 5}, Cell{2, 5}}) {
        EXPECT_GT(pixelsOfColour(frame.copy(camera.rectOf(CellRect::of(cell))),
                                 Theme::light().cell(colourOf(cell))),
                  60 * 60 * 2 / 5)
            << cell.column;
    }
}

TEST(Scene, TheEdgeOfTheViewCutsNoNumberOfARuler) {
    const Scene scene{exhibitOf(robotFrom({500, 500}, {1, 1}), shown::Pending())};
    const auto hasInk = [&](QSize view, int shift, QRect line) {
        const Camera camera({500, 500}, view, 1, 60, QPoint(1, 1) * (shift - 9000));
        return pixelsOfColour(frameOf(scene, camera).copy(line), scene.theme->paper) <
               line.width() * line.height();
    };
    const QRect lastRow(0, viewport.height() - 1, 30, 1);
    const QRect lastColumn(viewport.width() - 1, 0, 1, 18);
    for (int shift = 0; shift < 60; ++shift) {
        for (const auto& [line, outwards] : {std::pair(lastRow, QPoint(0, 1)), {lastColumn, QPoint(1, 0)}}) {
            EXPECT_FALSE(hasInk(viewport, shift, line) &&
                         hasInk(viewport * 2, shift, line.translated(outwards)))
                << shift;
        }
    }
}

TEST(Scene, AnOutlineLeavesTheJoyOfItsCellsReadable) {
    const Result<DeckPointer> deck = deckFor(*exhibitSolution(coasterOn(randomJoy({3, 5}, 1, 10, 99))), {});
    const ExhibitPointer sweep = (*deck)->boards[1];
    ASSERT_EQ(sweep->as<Slide>()->outlines.size(), 1U);
    const Camera camera({3, 5}, viewport, 1, 96, {30, 30});
    const QRect number(camera.rectOf(CellRect::of({2, 1})).topLeft() + QPoint(5, 5), QSize(25, 20));
    const QImage frame = frameOf({sweep}, camera).copy(number);
    EXPECT_EQ(pixelsOfColour(frame, Theme::light().hue(sweep->as<Slide>()->outlines[0].hue)), 0);
}

TEST(Scene, ACoastersCellHoldsItsJoyAndNothingElse) {
    Scene scene = sceneOf(coasterOn(JoyTable({3, 3}, 7).with({2, 2}, 88)));
    const Camera camera({3, 3}, viewport, 1, 80, {30, 30});
    const auto corner = [&](int right, int down) {
        return frameOf(scene, camera)
            .copy(QRect(camera.rectOf(CellRect::of({2, 2})).topLeft() + (QPoint(right, down) * 48),
                        QSize(32, 32)));
    };
    const QRgb ground = scene.theme->cell(colourOf({2, 2}));
    EXPECT_GT(pixelsOfColour(corner(0, 0), scene.theme->ink), 20);
    for (const auto& [right, down] : {std::pair(0, 1), {1, 0}, {1, 1}}) {
        EXPECT_EQ(pixelsOfColour(corner(right, down), ground), 32 * 32);
    }
    scene.layers.numbers = false;
    EXPECT_LT(pixelsOfColour(corner(1, 1), ground), 32 * 32) << "a square stands in for the value";
}

TEST(Scene, AStampedNumberIsAsWideAsItsTypeSets) {
    const Type type{20};
    for (const Count value : {Count{1}, Count{11}, Count{404}, Count{111'111}, Count{1'234'567'890}}) {
        QImage image(200, 30, QImage::Format_RGB32);
        image.fill(Qt::white);
        PixelCanvas(image, image.rect()).number(value, type, {0, 5}, qRgb(0, 0, 0));
        const int width = type.widths().of(value);
        EXPECT_NEAR(width, QFontMetricsF(type.font()).horizontalAdvance(QString::number(value)),
                    digitCount(value));
        const auto isBlank = [&](int left, int count) {
            return pixelsOfColour(image.copy(left, 0, count, 30), qRgb(255, 255, 255)) == count * 30;
        };
        EXPECT_FALSE(isBlank(width - 5, 5)) << value;
        EXPECT_TRUE(isBlank(width + 1, 20)) << value;
    }
}

TEST(WorkingCells, TheQuickCountAgreesWithAskingEveryCell) {
    Random random(9);
    for (int round = 0; round < 300; ++round) {
        const Board board{random.between(1, 8), random.between(1, 8)};
        const Cell start = random.cellOf(board);
        for (const Problem& problem :
             std::vector<Problem>{robotFrom(board, start, round % 2 == 0), routeBetween(board, start, start),
                                  kingTo(board, start)}) {
            int working = 0;
            for (int index = 0; index < board.cellCount(); ++index) {
                working += verdictWith(problem, board.cellAt(index), nullptr) == Verdict::Solved ? 1 : 0;
            }
            ASSERT_THAT(countWorkingCells(problem, nullptr).english(),
                        HasSubstr(": " + std::to_string(working) + " of "));
        }
    }
}

}  // namespace
}  // namespace gw::test
