#include "window/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QMargins>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>

#include "language/wording.h"
#include "window/commands/clipboard.h"
#include "window/commands/menus.h"
#include "window/lesson/slide_view.h"
#include "window/panels/case_list_view.h"
#include "window/panels/move_strip.h"
#include "window/panels/recovery_bar.h"
#include "window/panels/remark_bar.h"
#include "window/panels/side_panel.h"
#include "window/panels/transport_bar.h"
#include "window/panels/verdict_card.h"
#include "window/widgets/controls.h"
#include "window/widgets/icons.h"
#include "window/widgets/status_line.h"

namespace gw {

namespace {

QWidget* column(const QWidgetList& widgets) {
    auto* box = new QWidget;
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return box;
}

}  // namespace

MainWindow::MainWindow(Document& document, Preferences& preferences, Recovery& recovery)
    : splitter_(new QSplitter) {
    setWindowIcon(iconOf(Icon::Application));
    setAcceptDrops(true);

    auto* side = new SidePanel(document, preferences);
    auto* tools = new QToolBar;
    auto* board = new BoardView(document, preferences);
    auto* strip = new MoveStrip(document);
    auto* transport = new TransportBar(document);
    auto* tasks = new TaskBar;
    auto* status = new StatusLine;
    auto* remarks = new RemarkBar;
    // They speak of the document that they came with.
    connect(&document, &Document::stateChanged, remarks,
            [&document, remarks, opening = document.openingCount()]() mutable {
                if (std::exchange(opening, document.openingCount()) != document.openingCount()) {
                    remarks->hide();
                }
            });
    auto* input = new BoardInput(document, *board);
    auto* stage =
        new Stage(document, *board,
                  *new SlideView(document.lesson(), [this] { parts_->input.setTool(ToolKind::Walk); }));
    parts_ = std::make_unique<WindowParts>(
        WindowParts{*this, document, preferences, *board, *input, *stage, *tasks,
                    [status](const Message& notice) { status->showNotice(toText(notice)); },
                    [remarks](const std::vector<Message>& lines) { remarks->showRemarks(lines); }});
    files_ = new FileCommands(*parts_);

    setCentralWidget(new QWidget);
    auto* halves = new QHBoxLayout(centralWidget());
    auto* boardSide = new QVBoxLayout;
    const auto setMargins = [halves, boardSide, stage] {
        boardSide->setSpacing(stage->isPresenting() ? 0 : 4);
        halves->setContentsMargins(stage->isPresenting() ? QMargins() : QMargins(10, 6, 10, 8));
    };
    connect(stage, &Stage::presentingChanged, this, setMargins);
    setMargins();
    halves->setSpacing(10);
    halves->addWidget(side);
    halves->addLayout(boardSide, 1);
    QWidget* const list = addCaseList();
    QWidget* const controls = column({strip, transport});
    QWidget* const bars = column({tools, makeRecoveryBar(recovery, *files_), remarks});
    for (QWidget* part : QWidgetList{bars, splitter_, controls, tasks, status}) {
        boardSide->addWidget(part, part == splitter_ ? 1 : 0);
    }
    stage->setSurroundings(*side, {menuBar(), bars, list, controls, status});

    addMenus(*transport);
    fillToolBar(*tools);
    using enum Command;
    for (const Command command : {AddCase, AddPuzzles, RemoveCase, CaseUp, CaseDown}) {
        list->addAction(parts_->action(command));
    }
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    side->addButton("copyMovesButton", Message::tr("Copy moves"), parts_->action(CopyMoves));
    side->addButton("exportButton", Message::tr("Export…"), parts_->action(Export));

    connect(&side->card(), &VerdictCard::pointed, board, &BoardView::setLit);
    connect(&side->card(), &VerdictCard::commandWanted, this,
            [this](Command command) { parts_->action(command)->trigger(); });
    parts_->followExhibit([strip, &document] { strip->setVisible(!document.lesson().deck()); });
    connect(board, &BoardView::cellDescribed, status, &StatusLine::showCell);
    const auto showHint = [status, input, &document] {
        status->showHint(
            document.lesson().deck()
                ? toText(Message::tr("Click or press → to go on. Point at the bold words. F5 presents."))
                : input->hint());
    };
    connect(input, &BoardInput::toolChanged, status, showHint);
    parts_->followExhibit(showHint);
    connect(&document, &Document::savedChanged, this, &MainWindow::showTitle);
    showTitle();

    resize(QSize(1100, 700).boundedTo(screen()->availableSize() - QSize(0, 40)));
    restoreGeometry(preferences[preference::geometry]);
    layoutSaver_.setSingleShot(true);
    layoutSaver_.setInterval(500);
    connect(&layoutSaver_, &QTimer::timeout, this, &MainWindow::saveLayout);
    (document.lesson().deck() ? stage->currentWidget() : strip)->setFocus();
}

MainWindow::~MainWindow() {
    saveLayout();
    // A widget that is being destroyed still hears that it lost the focus or the mouse, so both go first.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
    delete &parts_->input;
    // Children would otherwise outlive the parts that their commands and tasks refer to.
    parts_->document.disconnect(this);
    parts_->document.lesson().disconnect(this);
    delete centralWidget();
}

void MainWindow::addMenus(TransportBar& transport) {
    QMenu& file = *menuBar()->addMenu(toText(Message::tr("&File")));
    addPuzzleCommand(file, *parts_, *files_);
    files_->addTo(file);
    addExportCommand(file, *parts_);
    addWorksheetCommand(file, *parts_);
    file.addSeparator();
    parts_->add(file, Command::Quit, [this] { close(); });
    fillEditMenu(*menuBar()->addMenu(toText(Message::tr("&Edit"))), *parts_, *files_);
    fillViewMenu(*menuBar()->addMenu(toText(Message::tr("&View"))), *parts_);
    fillWalkMenu(*menuBar()->addMenu(toText(Message::tr("&Walk"))), *parts_, *files_, transport);
    fillLessonMenu(*menuBar()->addMenu(toText(Message::tr("&Lesson"))), *parts_);
    fillCheckMenu(*menuBar()->addMenu(toText(Message::tr("&Check"))), *parts_, *files_);
    fillExamplesMenu(*menuBar()->addMenu(toText(Message::tr("E&xamples"))), *files_);
    fillHelpMenu(*menuBar()->addMenu(toText(Message::tr("&Help"))), *parts_);
    // A hidden menu bar takes its keys with it. These are the ones that work while presenting.
    using enum Command;
    for (const Command command : {First, Back, Play, Forward, Last, ToggleLesson, Present, Reveal, TryAgain,
                                  Hint, WalkTool, Undo, Redo, ShowNumbers, Quit}) {
        addAction(parts_->action(command));
    }
}

void MainWindow::fillToolBar(QToolBar& bar) {
    bar.setAccessibleName(toText(Message::tr("Tools")));
    bar.setIconSize({16, 16});
    using enum Command;
    const auto add = [&](std::initializer_list<Command> commands, Qt::ToolButtonStyle style) {
        for (const Command command : commands) {
            QAction* const action = parts_->action(command);
            bar.addAction(action);
            auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
            button->setObjectName(action->objectName() + QStringLiteral("Button"));
            button->setToolButtonStyle(style);
        }
    };
    add({PointerTool, BlockTool}, Qt::ToolButtonTextBesideIcon);
    add({ShelfTool}, Qt::ToolButtonIconOnly);
    bar.addSeparator();
    add({EraseTool, WalkTool, CheckAnswer}, Qt::ToolButtonTextBesideIcon);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
    add({ZoomOut, ZoomIn, Fit, Follow}, Qt::ToolButtonIconOnly);
}

QWidget* MainWindow::addCaseList() {
    Document& document = parts_->document;
    auto* list = new CaseListView(document);
    splitter_->addWidget(&parts_->stage);
    splitter_->addWidget(list);
    splitter_->setChildrenCollapsible(false);
    splitter_->setStretchFactor(0, 1);
    splitter_->restoreState(parts_->preferences[preference::layout]);
    connect(splitter_, &QSplitter::splitterMoved, this, [this] { layoutSaver_.start(); });

    const auto showIfSeveral = [this, &document, list] {
        list->setVisible(document.state().cases.isShown() && !parts_->stage.isPresenting());
    };
    connect(&document, &Document::stateChanged, list, showIfSeveral);
    showIfSeveral();
    connect(list, &CaseListView::caseChosen, this,
            [this, list](int index) { files_->goTo(intent::GoToCase{index}, [list] { list->refresh(); }); });
    return list;
}

void MainWindow::showTitle() {
    const Document& document = parts_->document;
    // Qt reads [*] as the place of the "modified" star, and [*][*] as those three characters.
    const QString file =
        QFileInfo(document.filePath()).fileName().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(file.isEmpty() ? QStringLiteral("Gridwalk[*]") : file + QStringLiteral("[*] – Gridwalk"));
    setWindowModified(document.hasUnsavedEdits());
}

void MainWindow::saveLayout() {
    if (parts_->stage.isPresenting()) {
        return;
    }
    parts_->preferences.set(preference::geometry, saveGeometry());
    parts_->preferences.set(preference::layout, splitter_->saveState());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize) {
        layoutSaver_.start();
    } else if (event->type() == QEvent::ShortcutOverride) {
        // Space plays, but it must still press a button that was reached with Tab, and a list keeps
        // the keys that move through it.
        const int key = static_cast<QKeyEvent*>(event)->key();
        const QWidget* focus = focusWidget();
        const bool presses =
            key == Qt::Key_Space && (qobject_cast<const QAbstractButton*>(focus) != nullptr ||
                                     qobject_cast<const QComboBox*>(focus) != nullptr);
        const bool scrolls =
            QList<int>{Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown}.contains(key) &&
            qobject_cast<const QAbstractScrollArea*>(focus) != nullptr;
        if (presses || scrolls) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    Document& document = parts_->document;
    if (!mayCancelTasks_ && parts_->tasks.busy()) {
        event->ignore();
        askToConfirm(this, Message::tr("Quit"),
                     Message::tr("A file is still being read or written. Cancel that and quit?"), [this] {
                         mayCancelTasks_ = true;
                         close();
                         mayCancelTasks_ = false;
                     });
    } else if (document.hasUnsavedEdits()) {
        event->ignore();
        files_->whenSafe(document.state(), [this, &document] {
            // Edits that were let go are not asked about again, now or at the next start.
            document.markSaved(withoutAside(document.state()), document.file());
            mayCancelTasks_ = true;
            close();
        });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& offered = *event->mimeData();
    if (offered.hasImage() ||
        (offered.hasUrls() ? offered.urls().value(0).isLocalFile() : offered.hasText())) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QMimeData& dropped = *event->mimeData();
    if (const std::optional<QByteArray> picture = pictureIn(dropped)) {
        files_->open(Input::text(*picture));
    } else {
        files_->open(dropped.hasUrls() ? Input::file(dropped.urls().value(0).toLocalFile())
                                       : Input::pasted(dropped.text()));
    }
    event->acceptProposedAction();
}

}  // namespace gw
