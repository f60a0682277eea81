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

#include "language/wording.h"
#include "scene/tokens.h"
#include "window/check/evidence.h"
#include "window/commands/clipboard.h"
#include "window/commands/menus.h"
#include "window/lesson/course_page.h"
#include "window/lesson/slide_view.h"
#include "window/look/icons.h"
#include "window/panels/board_bar.h"
#include "window/panels/case_list_view.h"
#include "window/panels/header_bar.h"
#include "window/panels/move_strip.h"
#include "window/panels/recovery_bar.h"
#include "window/panels/remark_bar.h"
#include "window/panels/side_panel.h"
#include "window/panels/transport_bar.h"
#include "window/widgets/controls.h"
#include "window/widgets/status_line.h"

namespace gw {

namespace {

/// `growing` takes the room that is left.
QWidget* stacked(Qt::Orientation orientation, const QWidgetList& widgets, const QWidget* growing = nullptr) {
    auto* box = new QWidget;
    auto* layout =
        new QBoxLayout(orientation == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, box);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget == growing ? 1 : 0);
    }
    return box;
}

}  // namespace

MainWindow::MainWindow(Document& document, Preferences& preferences, Recovery& recovery)
    : splitter_(new QSplitter), status_(new StatusLine), remarks_(new RemarkBar) {
    setWindowIcon(iconOf(Icon::Application));
    setAcceptDrops(true);
    auto* activities = new Activities(document);
    activities->setParent(this);
    auto* board = new BoardView(document, preferences);
    parts_ = std::make_unique<WindowParts>(WindowParts{
        *this, document, *activities, preferences, *board, *new BoardInput(document, *activities, *board),
        *new Stage, *new TaskBar, [this](const Message& notice) { status_->showNotice(toText(notice)); },
        [this](const std::vector<Message>& lines) { remarks_->showRemarks(lines); }});
    const WindowParts& parts = *parts_;
    files_ = new FileCommands(parts);
    addMenus(parts, *files_);

    auto* evidence = new Evidence(parts);
    side_ = new SidePanel(parts, *files_, *evidence);
    QWidget* const header = stacked(Qt::Vertical, {makeHeaderBar(parts), hairline(Qt::Horizontal)});
    QWidget* const left = stacked(Qt::Horizontal, {side_, hairline(Qt::Vertical)});
    QWidget* const right = makeBoardSide(recovery, *evidence);
    QWidget* const body = stacked(Qt::Horizontal, {left, right}, right);
    setCentralWidget(stacked(Qt::Vertical, {header, body}, body));
    for (QWidget* chrome : QWidgetList{menuBar(), header}) {
        parts.showWhile(*chrome, [&parts] { return !parts.stage.isPresenting(); });
    }
    parts.showWhile(*left,
                    [&parts] { return !parts.stage.isPresenting() || !parts.document.lesson().deck(); });

    connect(&document, &Document::savedChanged, this, &MainWindow::showTitle);
    showTitle();
    resize(QSize(1100, 700).boundedTo(screen()->availableSize() - QSize(0, 40)));
    restoreGeometry(preferences[preference::geometry]);
    layoutSaver_.setSingleShot(true);
    layoutSaver_.setInterval(500);
    connect(&layoutSaver_, &QTimer::timeout, this, &MainWindow::saveLayout);
    QWidget* const strip = findChild<MoveStrip*>();
    (parts.isIn(Activity::Explore) && strip->isVisibleTo(this) ? strip : parts.stage.currentWidget())
        ->setFocus();
}

QWidget* MainWindow::makeBoardSide(Recovery& recovery, Evidence& evidence) {
    const WindowParts& parts = *parts_;
    Document& document = parts.document;
    QWidget* const boardBar = makeBoardBar(parts, evidence.tabs());
    QWidget* const above = stacked(Qt::Vertical, {makeRecoveryBar(recovery, *files_), remarks_, boardBar});
    QWidget* const below = stacked(Qt::Vertical, {&parts.tasks, status_});

    QWidget* const foot = stacked(Qt::Vertical, {hairline(Qt::Horizontal), makeTransportBar(parts)});
    QWidget* const middle = stacked(Qt::Vertical, {splitter_});
    QWidget* const whole = stacked(Qt::Vertical, {above, middle, below, foot}, middle);
    constexpr int margin = token::gap + token::tightGap;
    above->layout()->setContentsMargins(margin, margin, margin, 0);
    above->layout()->setSpacing(token::gap);
    below->layout()->setContentsMargins(margin, 0, margin, token::tightGap);

    fillStage(evidence);
    addCaseList();

    for (QWidget* chrome : {above, below}) {
        parts.showWhile(*chrome, [&parts] { return !parts.stage.isPresenting(); });
    }
    parts.showWhile(*boardBar,
                    [&parts] { return !parts.document.lesson().deck() && !parts.activities.showsCourse(); });
    parts.showWhile(*foot, [&parts] {
        const bool watches = parts.showsBoard() &&
                             (parts.isIn(Activity::Explore) || parts.isIn(Activity::Check)) &&
                             !parts.document.state().shows<view::Question>();
        return !parts.stage.isPresenting() && (watches || parts.document.lesson().deck());
    });
    parts.enableWhile(Command::GoToStep, [foot] { return !foot->isHidden(); });

    // Remarks speak of the document that they came with.
    connect(&document, &Document::stateChanged, remarks_,
            [this, &document, opening = document.openingCount()]() mutable {
                if (std::exchange(opening, document.openingCount()) != document.openingCount()) {
                    remarks_->hide();
                }
            });
    connect(&parts.board, &BoardView::cellDescribed, status_, &StatusLine::showCell);
    connect(&parts.board, &BoardView::remarked, status_, &StatusLine::showNotice);
    connect(&parts.stage, &Stage::currentChanged, status_, [this] { status_->showCell({}); });
    const auto showHint = [this, &parts] {
        if (parts.document.lesson().deck()) {
            status_->showHint(toText(Message::tr("Click or press → to go on. Point at the bold words.")));
        } else if (parts.isIn(Activity::Check) && parts.showsBoard() &&
                   parts.document.exhibit()->answer() != nullptr) {
            status_->showHint(toText(Message::tr("On the board: Gridwalk's own answer.")));
        } else {
            status_->showHint(parts.input.hint());
        }
    };
    connect(&parts.input, &BoardInput::toolChanged, status_, showHint);
    parts.followExhibit(showHint);
    return whole;
}

void MainWindow::fillStage(Evidence& evidence) {
    const WindowParts& parts = *parts_;
    auto* slide =
        new SlideView(parts.document.lesson(), [&parts] { parts.document.apply(intent::ShowOwnWalk()); });
    auto* course = new CoursePage(parts, *files_);
    for (QWidget* page : QWidgetList{&parts.board, slide, course, &evidence}) {
        parts.stage.addWidget(page);
    }
    const auto refresh = [=, &parts, &evidence] {
        if (parts.document.lesson().deck()) {
            parts.stage.bringOn(*slide);
        } else if (parts.activities.showsCourse()) {
            parts.document.playback().goTo(parts.document.playback().moveCount());
            parts.stage.bringOn(*course);
        } else {
            parts.stage.bringOn(evidence.coversBoard() ? static_cast<QWidget&>(evidence) : parts.board);
        }
    };
    connect(&evidence, &Evidence::pageChanged, this, refresh);
    parts.followExhibit(refresh);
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
    delete &parts_->activities;
    parts_->stage.disconnect(this);
    delete centralWidget();
}

void MainWindow::addCaseList() {
    Document& document = parts_->document;
    auto* list = new CaseListView(document);
    splitter_->addWidget(&parts_->stage);
    splitter_->addWidget(list);
    splitter_->setChildrenCollapsible(false);
    splitter_->setStretchFactor(0, 1);
    splitter_->restoreState(parts_->preferences[preference::layout]);
    connect(splitter_, &QSplitter::splitterMoved, this, [this] { layoutSaver_.start(); });

    const auto showIfSeveral = [this, &document, list] {
        list->setVisible(document.state().cases.isShown() && !parts_->stage.isPresenting() &&
                         !parts_->activities.showsCourse());
        const int margin = list->isHidden() ? 0 : token::gap + token::tightGap;
        splitter_->parentWidget()->setContentsMargins(0, margin, margin, margin / 2);
    };
    connect(&document, &Document::stateChanged, list, showIfSeveral);
    parts_->followExhibit(showIfSeveral);
    connect(list, &CaseListView::caseChosen, this,
            [this, list](int index) { files_->goTo(intent::GoToCase{index}, [list] { list->refresh(); }); });
    using enum Command;
    for (const Command command : {AddCase, AddPuzzles, RemoveCase, CaseUp, CaseDown}) {
        list->addAction(parts_->action(command));
    }
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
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
        side_->suitWindow();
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
                     Message::tr("A file is still being read or written. Cancel that and quit?"),
                     Message::tr("Quit"), [this] {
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
