#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "document/wording.h"
#include "model/size_limits.h"
#include "window/commands/menus.h"
#include "window/dialogs/fill_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/icons.h"

namespace gw {
namespace {

/// Spreadsheet cells go in at the selected cell, or replace the table where none is selected.
void pasteJoy(const Workbench& bench, const QByteArray& text) {
    bench.tasks.run(
        toText(Message::tr("Pasting…")),
        [text](Progress&) {
            MemorySource source({text.data(), static_cast<std::size_t>(text.size())});
            return readJoyBlock(source);
        },
        [&bench, corner = bench.board.selected()](const Result<JoyTable>& block) {
            const Setup& setup = bench.document.setup();
            const QString title = toText(Message::tr("Cannot paste"));
            if (!block) {
                bench.report(title, block.error());
            } else if (corner &&
                       std::max(corner->row + block->board().rows, corner->column + block->board().columns) -
                               1 >
                           limits::coasterSide) {
                bench.report(title,
                             {Message::tr("From %1 these cells would pass a coaster's longest side, %2.")
                                  .with(*corner, limits::coasterSide)});
            } else if (setup.walker == Walker::Coaster) {
                bench.document.edit(toText(Message::tr("paste")),
                                    corner ? withJoyBlock(setup, *corner, *block) : withJoy(setup, *block));
            }
        });
}

void paste(const Workbench& bench, FileCommands& files) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && data->hasUrls() && data->urls().value(0).isLocalFile()) {
        files.open(Input::file(data->urls().front().toLocalFile()));
        return;
    }
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    // A spreadsheet puts tabs between cells, and nothing between the lines of a single column.
    const bool fromSpreadsheet =
        text.contains('\t') || !(text.trimmed().contains(' ') || text.contains(',') || text.contains(';'));
    const bool beginsWithNumber =
        !text.trimmed().isEmpty() && QChar::fromLatin1(text.trimmed().front()).isDigit();
    if (bench.document.setup().walker == Walker::Coaster && fromSpreadsheet && beginsWithNumber) {
        pasteJoy(bench, text);
    } else {
        files.open(Input::text(text));
    }
}

void addUndoCommands(QMenu& menu, QUndoStack& stack) {
    QAction* undo = addCommand(menu, "undo", {}, {QKeySequence::Undo}, [&stack] { stack.undo(); });
    QAction* redo = addCommand(menu, "redo", {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                               [&stack] { stack.redo(); });
    const auto refresh = [&stack, undo, redo] {
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(toText(stack.canUndo() ? Message::tr("&Undo: %1").with(verbatim(stack.undoText()))
                                             : Message::tr("&Undo")));
        redo->setText(toText(stack.canRedo() ? Message::tr("&Redo: %1").with(verbatim(stack.redoText()))
                                             : Message::tr("&Redo")));
    };
    QObject::connect(&stack, &QUndoStack::indexChanged, undo, refresh);
    refresh();
}

void addToolCommands(QMenu& menu, const Workbench& bench) {
    const auto add = [&](ToolKind kind, const char* name, const Message& text, const Message& shortText,
                         Qt::Key key, Icon icon) {
        QAction* action = addCommand(menu, name, toText(text), {key}, [&bench, kind] {
            // A second press puts a tool down again.
            bench.input.setTool(bench.input.tool() == kind ? ToolKind::Pointer : kind);
        });
        action->setIcon(iconOf(icon));
        action->setIconText(toText(shortText));
        action->setCheckable(true);
        const auto refresh = [&bench, action, kind] {
            action->setChecked(bench.input.tool() == kind);
            action->setEnabled(kind == ToolKind::Pointer || kind == ToolKind::Walk ||
                               mayBlockCells(bench.document.setup()));
        };
        QObject::connect(&bench.input, &BoardInput::toolChanged, action, refresh);
        refresh();
    };
    add(ToolKind::Pointer, "pointerTool", Message::tr("P&oint and move"), Message::tr("Point"), Qt::Key_V,
        Icon::Pointer);
    add(ToolKind::Block, "blockTool", Message::tr("&Block cells"), Message::tr("Block"), Qt::Key_B,
        Icon::Block);
    add(ToolKind::Erase, "eraseTool", Message::tr("&Erase blocked cells"), Message::tr("Erase"), Qt::Key_X,
        Icon::Erase);
    add(ToolKind::Walk, "walkTool", Message::tr("&Walk it yourself"), Message::tr("Walk it yourself"),
        Qt::Key_W, Icon::Walk);
}

}  // namespace

void fillEditMenu(QMenu& menu, const Workbench& bench, FileCommands& files) {
    Document& document = bench.document;
    addUndoCommands(menu, document.undoStack());
    menu.addSeparator();
    addCopyCommands(menu, bench);
    addCommand(menu, "paste", toText(Message::tr("&Paste an input")), {QKeySequence::Paste},
               [&] { paste(bench, files); });
    menu.addSeparator();
    addToolCommands(menu, bench);
    menu.addSeparator();
    QAction* scatter = addCommand(menu, "scatter", toText(Message::tr("&Scatter blocked cells…")), {},
                                  [&] { askForScatter(document, &bench.window); });
    QAction* clear = addCommand(menu, "clearFloor", toText(Message::tr("C&lear blocked cells")), {}, [&] {
        document.edit(toText(Message::tr("clear blocked cells")), withPlan(document.setup(), {}));
    });
    QAction* fill = addCommand(menu, "randomJoy", toText(Message::tr("&Fill with random joy…")), {},
                               [&] { askForRandomJoy(document, &bench.window); });
    bench.followExhibit([=, &document] {
        scatter->setEnabled(mayBlockCells(document.setup()));
        clear->setEnabled(document.setup().isFloor() && !document.setup().plan.empty());
        fill->setEnabled(document.setup().walker == Walker::Coaster);
    });
}

}  // namespace gw
