#include <gtest/gtest.h>

#include <QColor>
#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>
#include <vector>

#include "scene/theme.h"

namespace gw::test {
namespace {

constexpr double textContrast = 4.5;
constexpr double markContrast = 3;

/// As WCAG 2 defines it, from 1 to 21.
double contrastOf(QRgb first, QRgb second) {
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](QRgb colour) {
        return (0.2126 * linear(qRed(colour))) + (0.7152 * linear(qGreen(colour))) +
               (0.0722 * linear(qBlue(colour)));
    };
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

void expectContrast(double least, const std::vector<QRgb>& drawn, const std::vector<QRgb>& grounds) {
    for (const QRgb colour : drawn) {
        for (const QRgb ground : grounds) {
            EXPECT_GE(contrastOf(colour, ground), least)
                << qPrintable(QColor(colour).name()) << " on " << qPrintable(QColor(ground).name());
        }
    }
}

std::vector<const Theme*> everyTheme() {
    return {&Theme::light(), &Theme::dark(), &Theme::print()};
}

std::vector<QRgb> trailAndHuesOf(const Theme& board) {
    std::vector<QRgb> colours(board.trail.begin(), board.trail.end());
    std::ranges::copy(board.hues, std::back_inserter(colours));
    return colours;
}

TEST(Tokens, ContrastIsMeasuredAsWcagDoes) {
    EXPECT_NEAR(contrastOf(0xff000000, 0xffffffff), 21, 1e-9);
    EXPECT_NEAR(contrastOf(0xffffffff, 0xff767676), 4.54, 0.005);
    EXPECT_NEAR(contrastOf(0xff0000ff, 0xffffffff), 8.59, 0.005);
}

TEST(Tokens, TheWidgetsTextReadsOnEverySurface) {
    for (const Theme* theme : everyTheme()) {
        expectContrast(textContrast,
                       {theme->ink, theme->softInk, theme->good, theme->bad, theme->warning, theme->accent},
                       {theme->paper, theme->panel, theme->well, theme->accentWash});
        expectContrast(textContrast, {theme->onAccent}, {theme->accent});
    }
}

TEST(Tokens, TheBoardsTextReadsOnCellsLabelsAndBeads) {
    for (const Theme* theme : everyTheme()) {
        const Theme& board = theme->board();
        expectContrast(textContrast, {board.ink, board.softCellInk},
                       {board.lightCell, board.darkCell, board.paper, board.figures.shell});
        expectContrast(textContrast, {board.paper}, {board.bad, board.other, board.good});
        expectContrast(textContrast, {board.paper}, trailAndHuesOf(board));
    }
}

TEST(Tokens, MarksShowOnBothColoursOfCell) {
    for (const Theme* theme : everyTheme()) {
        const Theme& board = theme->board();
        const std::vector cells{board.lightCell, board.darkCell};
        expectContrast(markContrast, trailAndHuesOf(board), cells);
        // Walls are drawn as blocked cells are, and the walk ahead in softInk.
        expectContrast(markContrast,
                       {board.bad, board.other, board.good, board.warning, board.accent, board.blockedCell,
                        board.softInk},
                       cells);
    }
}

TEST(Tokens, ACasedMarkShowsByItselfOrByItsCasing) {
    for (const Theme* theme : everyTheme()) {
        const Theme& board = theme->board();
        const std::pair spotlight(board.spotlight, board.warning);
        const std::pair selection(theme->accent, theme->paper);
        for (const auto& [mark, casing] : {spotlight, selection}) {
            for (const QRgb cell : {board.lightCell, board.darkCell, board.blockedCell}) {
                EXPECT_GE(std::max(contrastOf(mark, cell), contrastOf(casing, cell)), markContrast)
                    << qPrintable(QColor(mark).name()) << " on " << qPrintable(QColor(cell).name());
            }
        }
    }
}

}  // namespace
}  // namespace gw::test
