#include <QTest>

#include "support/cases.h"
#include "support/window_test.h"
#include "window/board/board_view.h"

namespace gw::test {
namespace {

class WallsWindow : public WindowTest {
protected:
    /// Through points given in cells from the board's top left.
    void dragAlong(const std::vector<QPointF>& points, Qt::MouseButton button = Qt::LeftButton) {
        const QRectF first = board().rectOf({1, 1});
        const auto at = [&](QPointF point) {
            return board().mapTo(&application().window(),
                                 (first.topLeft() + (point * first.width())).toPoint());
        };
        QWindow* const window = application().window().windowHandle();
        QTest::mousePress(window, button, {}, at(points.front()));
        for (const QPointF point : points) {
            QTest::mouseMove(window, at(point));
        }
        QTest::mouseRelease(window, button, {}, at(points.back()));
        settle();
    }

    std::vector<Wall> walls() const { return current().terrain.wallsOf(current().board().bounds()); }
};

TEST_F(WallsWindow, ADragAlongTheLinesBuildsThemAsOneEdit) {
    press(Qt::Key_B);
    dragAlong({{2.05, 0.4}, {1.9, 2.1}, {4, 1.95}});
    EXPECT_EQ(
        walls(),
        (std::vector<Wall>{
            {{1, 2}, Walls::Right}, {{2, 2}, Walls::Right}, {{2, 3}, Walls::Below}, {{2, 4}, Walls::Below}}));
    EXPECT_TRUE(current().terrain.tiles().empty());
    EXPECT_EQ(&formatOf(current()), &floorFormat());
    dragAlong({{2, 1.5}}, Qt::RightButton);
    EXPECT_EQ(walls().size(), 3U);
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(current().terrain.isPlain());
}

TEST_F(WallsWindow, TheKeysBuildOneAndTheRobotCannotPassIt) {
    press(Qt::Key_B);
    press(Qt::Key_Up);
    press(Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(walls(), (std::vector<Wall>{{{2, 2}, Walls::Below}}));
    press(Qt::Key_W);
    press(Qt::Key_Up);
    EXPECT_EQ(exhibit().moveCount(), 0);
    press(Qt::Key_Right);
    EXPECT_EQ(exhibit().moveCount(), 1);
}

TEST_F(WallsWindow, TheyAreDrawnAndSaved) {
    paste("wall: 1,1 1,2\nS..\n...\n");
    const QImage shot = board().grab().toImage();
    EXPECT_EQ(shot.pixel((pointOf({1, 1}) + pointOf({1, 2})) / 2), board().scene().theme->blockedCell);
    EXPECT_NE(shot.pixel((pointOf({2, 1}) + pointOf({2, 2})) / 2), board().scene().theme->blockedCell);
    const Problem walled = current();
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    EXPECT_EQ(current(), walled);
}

}  // namespace
}  // namespace gw::test
