#pragma once

#include <QKeySequence>
#include <QList>
#include <optional>

#include "model/message.h"
#include "window/look/icons.h"

namespace gw {

enum class Command : std::uint8_t {
    NewPuzzle,
    Open,
    Save,
    SaveAs,
    Export,
    Waypoints,
    Worksheet,
    Quit,
    Undo,
    Redo,
    CopyMoves,
    CopyPicture,
    CopyCommand,
    Paste,
    AddCase,
    ReplaceCase,
    AddPuzzles,
    RemoveCase,
    CaseUp,
    CaseDown,
    ClearList,
    PointerTool,
    BlockTool,

    EraseTool,
    WalkTool,
    Scatter,
    ClearFloor,
    RandomJoy,
    ToExplore,
    ToLearn,
    ToPlay,
    ToCheck,
    ZoomIn,
    ZoomOut,
    Fit,
    Follow,
    ShowNumbers,
    ShowAhead,
    ShowSecond,
    ShowWorking,
    First,
    Back,
    Play,
    Forward,
    Last,
    GoToStep,
    Slower,
    Faster,
    GoalOnce,
    GoalCover,
    GoalLongest,
    Mend,
    AnotherWalk,
    StraightWalk,
    TimeLimit,
    ToggleLesson,
    Present,
    AskFirst,
    Reveal,
    TryAgain,
    Hint,
    NextPuzzle,
    CheckAnswer,
    SwitchAnswer,
    NextWrong,
    TestProgram,
    Guide,
    Manual,
    Keys,
    Mathematics,
    About,
};

struct ActionRow {
    const char* name;  ///< its action's object name
    Message text;
    QList<QKeySequence> keys;
    std::optional<Icon> icon;
    Message shortText;  ///< beside its icon
};

/// The one table.
ActionRow rowOf(Command command);

}  // namespace gw
