#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "language/wording.h"
#include "model/size_limits.h"
#include "problems/coaster/coaster.h"
#include "window/commands/clipboard.h"
#include "window/commands/menus.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

/// Spreadsheet cells go in at the selected cell, or replace the table where none is selected.
void pasteJoy(const WindowParts& parts, const QByteArray& text) {
    const auto remarks = std::make_shared<std::vector<Message>>();
    parts.tasks.run(
        Message::tr("Pasting…"),
        [text, remarks](Progress&) {
            MemorySource source({text.data(), static_cast<std::size_t>(text.size())});
            return readJoyBlock(source, [&](Message remark) { remarks->push_back(std::move(remark)); });
        },
        [&parts, remarks, corner = parts.board.selected()](const Result<JoyTable>& block) {
            const Draft& draft = parts.document.draft();
            const Message title = Message::tr("Cannot paste");
            if (!block) {
                parts.report(title, block.error());
            } else if (corner &&
                       std::max(corner->row + block->board().rows, corner->column + block->board().columns) -
                               1 >
                           limits::joySide) {
                parts.report(title,
                             {Message::tr("From %1 these cells would pass a coaster's longest side, %2.")
                                  .with(*corner, limits::joySide)});
            } else if (draft.problem.seeksJoy()) {
                parts.document.edit(Message::tr("paste"),
                                    corner ? withJoyBlock(draft, *corner, *block) : withJoy(draft, *block));
                parts.remark(*remarks);
            }
        });
}

void pasteText(const WindowParts& parts, FileCommands& files, const QByteArray& text) {
    // Enough for the longest column. All that reads the whole text is left to another thread.
    const QByteArray opening = text.left(100'000);
    const QByteArray trimmed = opening.trimmed();
    // A spreadsheet puts tabs between cells, and nothing between the lines of a single column.
    const bool fromSpreadsheet =
        opening.contains('\t') || !(trimmed.contains(' ') || trimmed.contains(',') || trimmed.contains(';'));
    const bool beginsWithNumber = !trimmed.isEmpty() && QChar::fromLatin1(trimmed.front()).isDigit();
    if (parts.document.problem().seeksJoy() && fromSpreadsheet && beginsWithNumber) {
        pasteJoy(parts, text);
    } else {
        files.open(Input::text(text));
    }
}

void paste(const WindowParts& parts, FileCommands& files) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const std::optional<QByteArray> picture = data != nullptr ? pictureIn(*data) : std::nullopt) {
        files.open(Input::text(*picture));
        return;
    }
    if (data != nullptr && data->hasUrls() && data->urls().value(0).isLocalFile()) {
        files.open(Input::file(data->urls().front().toLocalFile()));
        return;
    }
    parts.tasks.run(
        Message::tr("Pasting…"), clipboardReader(), [&parts, &files](const Result<QByteArray>& text) {
            text ? pasteText(parts, files, *text) : parts.report(Message::tr("Cannot paste"), text.error());
        });
}

void addUndoCommands(QMenu& menu, const WindowParts& parts) {
    Document& document = parts.document;
    QAction* undo = parts.add(menu, Command::Undo, [&document] { document.undo(); });
    QAction* redo = parts.add(menu, Command::Redo, [&document] { document.redo(); });
    const auto refresh = [&document, undo, redo] {
        const History::Change* const last = document.history().toUndo();
        const History::Change* const next = document.history().toRedo();
        undo->setEnabled(last != nullptr);
        redo->setEnabled(next != nullptr);
        undo->setText(
            toText(last != nullptr ? Message::tr("&Undo: %1").with(last->label) : Message::tr("&Undo")));
        redo->setText(
            toText(next != nullptr ? Message::tr("&Redo: %1").with(next->label) : Message::tr("&Redo")));
    };
    QObject::connect(&document, &Document::historyChanged, undo, refresh);
    refresh();
}

void addToolCommands(QMenu& menu, const WindowParts& parts) {
    const auto add = [&](ToolKind kind, Command command) {
        QAction* action = parts.add(menu, command, [&parts, kind] {
            // A second press puts a tool down again.
            parts.input.setTool(parts.input.tool() == kind ? ToolKind::Pointer : kind);
        });

        action->setCheckable(true);
        const auto refresh = [&parts, action, kind] {
            action->setChecked(parts.input.tool() == kind);
            if (kind == ToolKind::Pointer) {
                const Draft& draft = parts.document.draft();
                const Message moved =
                    draft.isOnMap() ? Message::tr("Dock") : rowOf(Command::PointerTool).shortText;
                action->setIconText(toText(draft.problem.clues ? Message::tr("Number") : moved));
            }
            action->setEnabled(kind == ToolKind::Pointer || mayBlockCells(parts.document.draft()));
        };
        QObject::connect(&parts.input, &BoardInput::toolChanged, action, refresh);
        refresh();
    };
    add(ToolKind::Pointer, Command::PointerTool);
    add(ToolKind::Block, Command::BlockTool);

    add(ToolKind::Erase, Command::EraseTool);
}

}  // namespace

void fillEditMenu(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    Document& document = parts.document;
    addUndoCommands(menu, parts);
    menu.addSeparator();
    addCopyCommands(menu, parts);
    parts.add(menu, Command::Paste, [&] { paste(parts, files); });

    menu.addSeparator();
    addToolCommands(menu, parts);
    parts.add(menu, Command::Scatter, [&] { askForScatter(document, &parts.window); });
    parts.enableWhile(Command::Scatter,
                      [&] { return mayBlockCells(document.draft()) && !document.draft().isOnMap(); });
    parts.add(menu, Command::ClearFloor,
              [&] { document.edit(Message::tr("clear blocked cells"), cleared(document.draft())); });
    parts.enableWhile(Command::ClearFloor, [&] {
        const Terrain& terrain = document.problem().terrain;
        return terrain.map() != nullptr ? !terrain.map()->noGo.empty() : !terrain.isPlain();
    });
    parts.add(menu, Command::RandomJoy, [&] { askForRandomJoy(document, &parts.window); });
    parts.enableWhile(Command::RandomJoy, [&] { return document.problem().seeksJoy(); });
    menu.addSeparator();
    addGoalCommands(*menu.addMenu(toText(Message::tr("&Goal"))), parts);
    addListCommands(*menu.addMenu(toText(Message::tr("Lis&t of cases"))), parts, files);
    addOwnWalkMenus(menu, parts, files);
}

}  // namespace gw
