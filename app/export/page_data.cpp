#include "export/page_data.h"

#include <QPainter>
#include <algorithm>
#include <array>
#include <utility>

#include "exhibit/activity.h"
#include "exhibit/card.h"
#include "language/wording.h"
#include "problems/problems.h"
#include "scene/figures.h"
#include "scene/layers/layers.h"
#include "scene/rich_text.h"
#include "scene/scene.h"
#include "scene/slides/ribbon.h"
#include "scene/slides/slide_picture.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

/// With as much detail as the window gives a board of a phone's width, in units of half a pixel.
Camera pageCamera(Board board, CellRect cells, bool hasRulers) {
    constexpr double scale = 2;
    const int cellSize = std::min(800 / std::max(cells.rows(), cells.columns()), 200) / 2 * 2;
    const QMargins margins = hasRulers ? Camera::marginsFor(board, scale) : QMargins() + 28;
    const QRect shown = Camera(board, {}, scale, cellSize, {}).rectOf(cells);
    return {board, shown.size().grownBy(margins), scale, static_cast<double>(cellSize),
            QPoint(margins.left(), margins.top()) - shown.topLeft()};
}

/// It has a gap in place of its trail, which would take a shape for each shade.
QJsonObject boardData(Scene scene, SvgShapes& shapes) {
    const Board board = scene.exhibit->problem.board();
    const Slide* const slide = scene.exhibit->as<Slide>();
    const CellRect shown = slide != nullptr ? slide->focus.value_or(board.bounds()) : board.bounds();
    const Camera camera = pageCamera(board, shown, scene.layers.rulers);
    int trailWidth = 0;
    const QJsonArray drawn = shapes.add([&](QPainter& painter, const Theme& theme, const auto& leaveGap) {
        scene.theme = &theme;
        scene.insteadOfTrail = [&](int width) {
            trailWidth = width;
            leaveGap();
        };
        paintSceneAsVectors(scene, camera, painter);
    });
    QJsonArray walk;
    for (Step step = 0; scene.exhibit->walk && step <= scene.exhibit->moveCount(); ++step) {
        walk << static_cast<int>(board.indexOf(scene.exhibit->walk->walk().cellAt(step)));
    }
    return {{u"shapes"_s, drawn},
            {u"size"_s, QJsonArray{camera.viewport().width(), camera.viewport().height()}},
            {u"origin"_s, QJsonArray{camera.origin().x(), camera.origin().y()}},
            {u"side"_s, camera.cellSize()},
            {u"columns"_s, board.columns},
            {u"trailWidth"_s, trailWidth},
            {u"walkerRadius"_s, walkerRadius(camera)},
            {u"walk"_s, walk}};
}

QJsonObject ribbonData(Ribbon ribbon, SvgShapes& shapes) {
    const QRect room(4, 4, 640, 60);
    const QString caption = toText(std::exchange(ribbon.caption, {}));
    const QJsonArray drawn = shapes.add([&](QPainter& painter, const Theme& theme, const auto& /*leaveGap*/) {
        RibbonPicture(ribbon, room).paint(painter, theme, 1, nullptr, [](Count) { return QPointF(); });
    });
    return {{u"shapes"_s, drawn},
            {u"size"_s, QJsonArray{room.width() + 8, room.height() + 8}},
            {u"caption"_s, caption}};
}

QJsonObject cardData(const CardWords& words, const Scene& scene, SvgShapes& shapes) {
    const std::array tones{u"good"_s, u"bad"_s, u"warning"_s, u"neutral"_s};
    RichText rich;
    QString text;
    for (const Message& paragraph : words.text) {
        text += u"<p>%1</p>"_s.arg(rich.html(paragraph, 0));
    }
    for (const Message& note : words.notes) {
        text += u"<p class=note>%1</p>"_s.arg(rich.html(note, 0));
    }
    QJsonObject card{{u"tone"_s, tones[static_cast<std::size_t>(words.tone)]},
                     {u"claim"_s, toText(words.claim)},
                     {u"html"_s, text},
                     {u"board"_s, boardData(scene, shapes)}};
    if (words.ribbon) {
        card[u"ribbon"] = ribbonData(*words.ribbon, shapes);
    }
    return card;
}

/// Of radius 100, for each eighth of a turn from up.
QJsonArray walkersData(const Exhibit& exhibit, SvgShapes& shapes) {
    QJsonArray walkers;
    for (int heading = 0; heading < 360 && !exhibit.hasPuzzleLook(); heading += 45) {
        walkers << shapes.add([&](QPainter& painter, const Theme& theme, const auto& /*leaveGap*/) {
            paintFigure(painter, kindOf(exhibit.problem).figure, {}, 100, heading, theme);
        });
    }
    return walkers;
}

QJsonObject rulesData(const Problem& problem) {
    const Board board = problem.board();
    const auto placeOf = [&](const std::optional<Cell>& cell) {
        return cell ? static_cast<int>(board.indexOf(*cell)) : -1;
    };
    QJsonArray ways;
    QJsonArray worth;
    for (const Cell cell : cellsOf(board.bounds())) {
        QJsonArray neighbours;
        for (const Direction direction : problem.terrain.movesFrom(cell)) {
            neighbours << placeOf(moved(cell, direction));
        }
        ways << (problem.terrain.isFree(cell) ? QJsonValue(neighbours) : QJsonValue());
        worth << (problem.seeksJoy() ? static_cast<qint64>(problem.joy[cell]) : 1);
    }
    QJsonArray clues;
    for (const Clue& clue : problem.clues.all()) {
        clues.append(QJsonArray{placeOf(clue.cell), clue.number});
    }
    return {{u"ways"_s, ways},
            {u"start"_s, placeOf(problem.ends.start)},
            {u"end"_s, placeOf(problem.ends.end)},
            {u"loop"_s, problem.ends.loop},
            {u"clues"_s, clues},
            {u"cluesCountSteps"_s, problem.clues.are(Numbering::Visits)},
            {u"worth"_s, problem.mayLeaveOut() ? QJsonValue(worth) : QJsonValue()}};
}

}  // namespace

QJsonObject questionData(const Problem& problem, SvgShapes& shapes) {
    const Heading heading = headingFor(Activity::Play, problem);
    Message rule = heading.rule;
    if (problem.terrain.hasWalls() && problem.terrain.map() == nullptr) {
        rule = joined(rule, Message::tr("Thick lines are walls."));
    }
    if (problem.seeksJoy()) {
        rule = joined(rule, Message::tr("Each number is its cell's joy."));
    }
    QJsonObject data{
        {u"task"_s, toText(heading.task)},
        {u"question"_s, toText(headingFor(Activity::Explore, problem).task)},
        {u"rule"_s, toText(rule)},
        {u"board"_s, boardData({exhibitOf(problem, shown::Question()), 0, {.rulers = false}}, shapes)}};
    // The best ride is proven, which a longest walk may not be.
    if (problem.seeksJoy()) {
        data[u"words"] = QJsonObject{{u"total"_s, toText(Message::tr("Joy: %1").with("%1"))},
                                     {u"isBest"_s, toText(Message::tr("No ride collects more."))},
                                     {u"isNotBest"_s, toText(Message::tr("Another ride collects more."))}};
    }
    // Links cannot say in which order a cell is entered again.
    if (!problem.mayRepeat()) {
        data[u"rules"] = rulesData(problem);
    }
    return data;
}

QJsonObject answerData(const ExhibitPointer& solution, const Deck& deck, SvgShapes& shapes) {
    QJsonArray slides;
    for (int index = 0; index < deck.size(); ++index) {
        const Slide& slide = deck.slides[index];
        slides << cardData({slide.tone, slide.title, slide.text, slide.ribbon}, sceneOfSlide(deck, index),
                           shapes);
    }
    const Scene finished{solution, static_cast<double>(solution->moveCount())};
    return {{u"hasWalk"_s, solution->answer()->found() != nullptr},
            {u"verdict"_s, cardData(cardWordsFor(*solution), finished, shapes)},
            {u"unwalked"_s, boardData({solution, 0, {.walker = false}}, shapes)},
            {u"walkers"_s, walkersData(*solution, shapes)},
            {u"slides"_s, slides}};
}

QJsonObject pageWords() {
    const auto words = std::to_array<std::pair<const char*, Message>>({
        {"language", Message::tr("en", "the code of this language")},
        {"noScript", Message::tr("Open this file in a web browser, with JavaScript switched on.")},
        {"play", Message::tr("Play")},
        {"watch", Message::tr("Watch")},
        {"learn", Message::tr("Learn")},
        {"board", Message::tr("Board")},
        {"cases", Message::tr("Cases")},
        {"earlierCase", Message::tr("Previous board")},
        {"laterCase", Message::tr("Next board")},
        {"undo", Message::tr("Undo")},
        {"restart", Message::tr("Start again")},
        {"back", Message::tr("Step back")},
        {"run", Message::tr("Play or pause")},
        {"forward", Message::tr("Step forward")},
        {"step", Message::tr("Step")},

        {"fold", Message::tr("Instructions")},
        {"playKeys",
         Message::tr("Arrow keys draw. With Shift they only move, and with Ctrl+Shift they cross out. "
                     "Backspace rubs out, and Ctrl+Z undoes.")},
        {"watchKeys", Message::tr("Space plays or pauses. Left and Right step, and Home and End jump.")},
        {"learnKeys", Message::tr("Left and Right turn the slides, and Home and End jump.")},
        {"diagonalKeys", Message::tr("Q, E, Z and C go diagonally.")},
        {"howTo", Message::tr("Drag to draw, anywhere. Drag back to rub out. Tap between two cells to cross "
                              "that way out.")},
        {"mayHaveNone", Message::tr("A board may be impossible.")},
        {"stuck", Message::tr("Stuck? Open Learn.")},
        {"onPaper", Message::tr("This walk may repeat cells, so draw it on paper.")},
        {"progress", Message::tr("%1 of %2 links")},
        {"solved", Message::tr("You did it")},
        {"allSolved", Message::tr("Every board is solved.")},
        {"everyCell", Message::tr("Your walk visits every cell once.")},
        {"total", Message::tr("Total: %1")},
        {"isBest", Message::tr("That is as much as Gridwalk's own walk.")},
        {"isNotBest", Message::tr("Gridwalk's own walk has more.")},
        {"mayBeBest", Message::tr("Your walk keeps the rules. Can one have more?")},
        {"edge", Message::tr("The board ends here.")},
        {"blocked", Message::tr("That cell is blocked.")},
        {"wall", Message::tr("A wall is in the way.")},
        {"full", Message::tr("The walk passes that cell already.")},
        {"pastEnd", Message::tr("An end of the walk has just one link.")},
        {"ring", Message::tr("That would close a ring.")},
        {"earlyRing", Message::tr("That would close the loop too early.")},
        {"earlyFinish", Message::tr("That would join the ends before every cell is visited.")},
        {"order", Message::tr("That would take the numbers out of order.")},
        {"steps", Message::tr("The steps would not match the numbers.")},
        {"number", Message::tr("number %1")},
        {"start", Message::tr("the start")},
        {"end", Message::tr("the end")},
        {"blockedCell", Message::tr("a blocked cell")},
        {"joinedTo", Message::tr("joined to %1")},
        {"closedTo", Message::tr("no way to %1")},
        {"stepAt", Message::tr("Step %1 of %2, at %3")},
    });
    QJsonObject texts;
    for (const auto& [name, message] : words) {
        texts[QLatin1StringView(name)] = toText(Message(message).with("%1", "%2", "%3"));
    }
    return texts;
}

}  // namespace gw
