#include "window/commands/commands.h"

#include <cassert>
#include <utility>
#include <vector>

namespace gw {

ActionRow rowOf(Command command) {
    using enum Command;
    using namespace Qt;
    // clang-format off
    static const std::vector<std::pair<Command, ActionRow>> rows{
        {NewPuzzle, {"newPuzzle", Message::tr("&New puzzle…"), {CTRL | Key_N}}},
        {Open, {"open", Message::tr("&Open…"), {QKeySequence::Open}}},
        {Save, {"save", Message::tr("&Save"), {QKeySequence::Save}}},
        {SaveAs, {"saveAs", Message::tr("Save &as…"), {CTRL | SHIFT | Key_S}}},
        {Export, {"export", Message::tr("&Export…"), {CTRL | Key_E}, {}, Message::tr("Export…")}},
        {Waypoints, {"waypoints", Message::tr("Export &waypoints…"), {CTRL | Key_J}}},
        {Worksheet, {"worksheet", Message::tr("&Print or export a worksheet…"), {CTRL | Key_P}}},
        {Quit, {"quit", Message::tr("&Quit"), {CTRL | Key_Q}}},
        {Undo, {"undo", Message::tr("&Undo"), {QKeySequence::Undo}}},
        {Redo, {"redo", Message::tr("&Redo"), {CTRL | SHIFT | Key_Z, CTRL | Key_Y}}},
        {CopyMoves, {"copyMoves", Message::tr("&Copy moves"), {QKeySequence::Copy}}},
        {CopyPicture, {"copyPicture", Message::tr("Copy p&icture"), {CTRL | SHIFT | Key_C}}},
        {CopyCommand, {"copyCommand", Message::tr("Copy as co&mmand")}},
        {Paste, {"paste", Message::tr("&Paste an input"), {QKeySequence::Paste}}},
        {AddCase, {"addCase", Message::tr("&Add the open case"), {CTRL | Key_D}}},
        {ReplaceCase, {"replaceCase", Message::tr("Put it back in its p&lace"), {CTRL | SHIFT | Key_D}}},
        {AddPuzzles, {"addPuzzles", Message::tr("Add new &puzzles…")}},
        {RemoveCase, {"removeCase", Message::tr("&Remove the open case"), {CTRL | Key_Delete}}},
        {CaseUp, {"caseUp", Message::tr("Move it &up"), {ALT | Key_Up}}},
        {CaseDown, {"caseDown", Message::tr("Move it &down"), {ALT | Key_Down}}},
        {ClearList, {"clearList", Message::tr("Remove &every case")}},
        {PointerTool, {"pointerTool", Message::tr("M&ove the start or the end"), {Key_V}, Icon::Pointer, Message::tr("Start")}},
        {BlockTool, {"blockTool", Message::tr("&Block cells or build walls"), {Key_B, Key_G}, Icon::Block, Message::tr("Block")}},
        {EraseTool, {"eraseTool", Message::tr("&Erase blocked cells"), {Key_X}, Icon::Erase, Message::tr("Erase")}},
        {WalkTool, {"walkTool", Message::tr("&Walk it yourself"), {Key_W}}},
        {Scatter, {"scatter", Message::tr("&Scatter blocked cells…")}},
        {ClearFloor, {"clearFloor", Message::tr("C&lear blocked cells and walls")}},
        {RandomJoy, {"randomJoy", Message::tr("&Fill with random joy…")}},
        {ToExplore, {"explore", Message::tr("&Explore"), {ALT | Key_1}, {}, Message::tr("Explore")}},
        {ToLearn, {"learn", Message::tr("&Learn"), {ALT | Key_2}, {}, Message::tr("Learn")}},
        {ToPlay, {"playActivity", Message::tr("&Play"), {ALT | Key_3}, {}, Message::tr("Play")}},
        {ToCheck, {"checkActivity", Message::tr("&Check"), {ALT | Key_4}, {}, Message::tr("Check")}},
        {ZoomIn, {"zoomIn", Message::tr("Zoom &in"), {Key_Plus, Key_Equal, CTRL | Key_Plus, CTRL | Key_Equal}}},
        {ZoomOut, {"zoomOut", Message::tr("Zoom &out"), {Key_Minus, CTRL | Key_Minus}}},
        {Fit, {"fit", Message::tr("&Fit the board"), {CTRL | Key_0}}},
        {Follow, {"follow", Message::tr("Follow the wal&k"), {Key_F}}},
        {ShowNumbers, {"showNumbers", Message::tr("&Numbers"), {Key_N}}},
        {ShowAhead, {"showAhead", Message::tr("The walk &ahead"), {Key_A}}},
        {ShowSecond, {"showSecond", Message::tr("Where another walk &differs"), {Key_D}}},
        {ShowWorking, {"showWorking", Message::tr("&Mark the cells that work"), {Key_M}}},
        // Page Up and Page Down are what a presenter's remote sends.
        {First, {"first", Message::tr("F&irst step"), {Key_Home, Key_Less}}},
        {Back, {"back", Message::tr("Step &back"), {Key_Comma, Key_PageUp}, Icon::Back}},
        {Play, {"play", Message::tr("&Play or pause"), {Key_Space}, Icon::Play}},
        {Forward, {"forward", Message::tr("Step &forward"), {Key_Period, Key_PageDown}, Icon::Forward}},
        {Last, {"last", Message::tr("&Last step"), {Key_End, Key_Greater}}},
        {GoToStep, {"goToStep", Message::tr("&Go to step…"), {CTRL | Key_G}}},
        {Slower, {"slower", Message::tr("&Slower"), {Key_BracketLeft}}},
        {Faster, {"faster", Message::tr("F&aster"), {Key_BracketRight}}},
        {GoalOnce, {"goalOnce", Message::tr("Every cell &once"), {CTRL | Key_1}}},
        {GoalCover, {"goalCover", Message::tr("&Clean it all anyway"), {CTRL | Key_2}}},
        {GoalLongest, {"goalLongest", Message::tr("Longest &walk"), {CTRL | Key_3}}},
        {Mend, {"mend", Message::tr("C&hange the floor"), {CTRL | Key_4}}},
        {AnotherWalk, {"anotherWalk", Message::tr("A&nother walk"), {CTRL | Key_R}}},
        {StraightWalk, {"straightWalk", Message::tr("Fewest t&urns"), {CTRL | Key_U}}},
        {TimeLimit, {"timeLimit", Message::tr("&Time limit for floors…")}},
        {ToggleLesson, {"lesson", Message::tr("Show me &why or how"), {Key_L}}},
        {Present, {"present", Message::tr("Pre&sent"), {Key_F5, SHIFT | Key_F5}}},
        {AskFirst, {"askFirst", Message::tr("&Ask first")}},
        {Reveal, {"reveal", Message::tr("&Reveal the answer"), {Key_R}}},
        {TryAgain, {"tryAgain", Message::tr("&Try again"), {Key_T}}},
        {Hint, {"hint", Message::tr("&Hint"), {Key_H}}},
        {NextPuzzle, {"nextPuzzle", Message::tr("&Next puzzle"), {CTRL | SHIFT | Key_N}}},
        {CheckAnswer, {"checkAnswer", Message::tr("&Check my output"), {CTRL | Key_K}}},
        {SwitchAnswer, {"switchAnswer", Message::tr("&Switch between your answer and ours"), {Key_S}}},
        {NextWrong, {"nextWrong", Message::tr("&Next wrong answer"), {Key_F8}}},
        {TestProgram, {"testProgram", Message::tr("&Test my program"), {CTRL | Key_T}}},
        {Guide, {"guide", Message::tr("&Guide"), {Key_F1}}},
        {Manual, {"manualPages", Message::tr("&Manual")}},
        {Keys, {"keys", Message::tr("The window and its &keys")}},
        {Mathematics, {"mathematics", Message::tr("Ma&thematics")}},
        {About, {"about", Message::tr("&About Gridwalk")}},
    };
    // clang-format on
    const auto& [listed, row] = rows.at(static_cast<std::size_t>(command));
    assert(listed == command);
    return row;
}

}  // namespace gw
