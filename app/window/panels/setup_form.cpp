#include "window/panels/setup_form.h"

#include <QCheckBox>
#include <QComboBox>

#include "document/wording.h"
#include "document/working_cells.h"
#include "solve/solve.h"
#include "window/dialogs/fill_dialogs.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr int formColumns = 5;

bool always(const Setup& /*setup*/) {
    return true;
}

SetupForm::Applies onlyFor(Walker walker) {
    return [walker](const Setup& setup) { return setup.walker == walker; };
}

Cell lastCellOf(const Setup& setup) {
    return setup.board.lastCell();
}

}  // namespace

SetupForm::SetupForm(Document& document, Preferences& preferences)
    : document_(document), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(5);
    grid_->setColumnStretch(2, 1);
    grid_->setColumnStretch(4, 1);
    addBoardRows();
    addRobotRows();
    addEndRow();
    addCoasterRows();
    addWorkingCellsRow(preferences);
}

void SetupForm::addBoardRows() {
    addChoice(
        "problem", {}, {tr("Cleaning robot"), tr("Roller coaster"), tr("King's tour")},
        [](const Setup& setup) { return static_cast<int>(setup.walker); },
        [](Setup setup, int index) { return withWalker(std::move(setup), static_cast<Walker>(index)); },
        always)
        ->setAccessibleName(tr("Problem"));
    const int row = grid_->rowCount();
    grid_->addWidget(hintLabel("rowHeading", tr("row")), row, 2);
    grid_->addWidget(hintLabel("columnHeading", tr("column")), row, 4);
    addPair({tr("Size"),
             tr("resize"),
             {"rows", "columns"},
             {u"R"_s, u"C"_s},
             {tr("Rows"), tr("Columns")},
             lastCellOf,
             [](const Setup& setup) { return Cell{longestSide(setup), longestSide(setup)}; },
             [](Setup setup, Cell last) { return resized(std::move(setup), {last.row, last.column}); }},
            always);
}

void SetupForm::addRobotRows() {
    addPair({tr("Start"),
             tr("move the start"),
             {"startRow", "startColumn"},
             {u"r"_s, u"c"_s},
             {tr("Start row"), tr("Start column")},
             &Setup::start,
             lastCellOf,
             withStart},
            &Setup::startIsChosen);

    auto* freeStart = new QCheckBox(tr("Let the solver choose the start"));
    freeStart->setObjectName(u"freeStart"_s);
    addWide(freeStart, &Setup::isFloor);
    follow([freeStart](const Setup& setup) { freeStart->setChecked(setup.solverChoosesStart); });
    connect(freeStart, &QCheckBox::clicked, this, [this](bool checked) {
        document_.edit(tr("move the start"), withSolverChoosingStart(document_.setup(), checked));
    });

    addChoice(
        "finish", tr("Finish"), {tr("anywhere"), tr("on a chosen cell"), tr("back at the start")},
        [](const Setup& setup) { return static_cast<int>(setup.finish); },
        [](Setup setup, int index) { return withFinish(std::move(setup), static_cast<Finish>(index)); },
        onlyFor(Walker::Robot));
}

void SetupForm::addEndRow() {
    addPair({tr("End"),
             tr("move the end"),
             {"endRow", "endColumn"},
             {u"r₂"_s, u"c₂"_s},
             {tr("End row"), tr("End column")},
             &Setup::end,
             lastCellOf,
             withEnd},
            &Setup::endIsChosen);
}

void SetupForm::addCoasterRows() {
    addChoice(
        "sweep", tr("Sweep"), {tr("by rows"), tr("by columns")},
        [](const Setup& setup) { return static_cast<int>(setup.sweep); },
        [](Setup setup, int index) {
            setup.sweep = static_cast<Sweep>(index);
            return setup;
        },
        [](const Setup& setup) { return setup.walker == Walker::Coaster && offersBothSweeps(setup.board); });
    addWide(
        pushButton("randomJoyButton", tr("Fill at random…"), [this] { askForRandomJoy(document_, this); }),
        onlyFor(Walker::Coaster));
}

void SetupForm::addWorkingCellsRow(Preferences& preferences) {
    auto* mark = new QCheckBox;
    mark->setObjectName(u"workingCells"_s);
    QLabel* count = hintLabel("workingCount");
    const auto canMark = [](const Setup& setup) {
        return setup.walker != Walker::Coaster && !setup.isFloor();
    };
    addWide(mark, canMark);
    grid_->addWidget(count, grid_->rowCount(), 0, 1, formColumns);
    const auto refresh = [=, &preferences](const Setup& setup) {
        mark->setText(setup.endIsChosen() ? tr("Mark the ends that work") : tr("Mark the starts that work"));
        mark->setChecked(preferences[preference::workingCells]);
        const bool counted = mark->isChecked() && canMark(setup);
        count->setText(counted ? toText(countWorkingCells(problemOf(setup))) : QString());
        count->setVisible(counted);
    };
    follow(refresh);
    connect(&preferences, &Preferences::changed, this, [this, refresh] { refresh(document_.setup()); });
    connect(mark, &QCheckBox::clicked, this,
            [&preferences](bool checked) { preferences.set(preference::workingCells, checked); });
    for (QCheckBox* box : findChildren<QCheckBox*>()) {
        box->setFocusPolicy(Qt::TabFocus);
    }
}

void SetupForm::addPair(const Pair& pair, const Applies& applies) {
    const int row = grid_->rowCount();
    QWidgetList widgets{new QLabel(pair.title)};
    std::array<NumberBox*, 2> boxes{};
    for (std::size_t side = 0; side < boxes.size(); ++side) {
        boxes[side] = new NumberBox(pair.names[side], pair.accessibleNames[side], 1, 1);
        boxes[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* symbol = new QLabel(pair.symbols[side]);
        symbol->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        symbol->setMinimumWidth(symbol->fontMetrics().horizontalAdvance(u'C') * 2);
        widgets << symbol << boxes[side];
    }
    for (int column = 0; column < formColumns; ++column) {
        grid_->addWidget(widgets[column], row, column);
    }
    showWhile(widgets, applies);
    follow([pair, boxes](const Setup& setup) {
        boxes[0]->showValue(pair.value(setup).row, pair.highest(setup).row);
        boxes[1]->showValue(pair.value(setup).column, pair.highest(setup).column);
    });
    for (NumberBox* box : boxes) {
        connect(box, &QSpinBox::valueChanged, this, [this, pair, boxes, box] {
            if (std::exchange(typingIn_, box) != box) {
                typing_ = document_.beginGesture();
            }
            const Cell typed{boxes[0]->value(), boxes[1]->value()};
            document_.edit(pair.undoLabel, pair.edited(document_.setupBefore(typing_), typed), typing_);
        });
        connect(box, &QSpinBox::editingFinished, this, [this] { typingIn_ = nullptr; });
    }
}

QComboBox* SetupForm::addChoice(const char* name, const QString& title, const QStringList& choices,
                                const std::function<int(const Setup&)>& chosen,
                                const std::function<Setup(Setup, int)>& edited, const Applies& applies) {
    auto* box = new QComboBox;
    box->setObjectName(QLatin1StringView(name));
    box->setAccessibleName(title);
    box->setFocusPolicy(Qt::TabFocus);
    box->addItems(choices);
    if (title.isEmpty()) {
        addWide(box, applies);
    } else {
        auto* label = new QLabel(title);
        const int row = grid_->rowCount();
        grid_->addWidget(label, row, 0, 1, 2);
        grid_->addWidget(box, row, 2, 1, formColumns - 2);
        showWhile({label, box}, applies);
    }
    follow([box, chosen](const Setup& setup) {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(chosen(setup));
    });
    connect(box, &QComboBox::currentIndexChanged, this, [this, edited](int index) {
        document_.edit(tr("change the problem"), edited(document_.setup(), index));
    });
    return box;
}

void SetupForm::addWide(QWidget* widget, const Applies& applies) {
    grid_->addWidget(widget, grid_->rowCount(), 0, 1, formColumns);
    showWhile({widget}, applies);
}

void SetupForm::follow(const std::function<void(const Setup&)>& refresh) {
    connect(&document_, &Document::workChanged, this, [this, refresh] { refresh(document_.setup()); });
    refresh(document_.setup());
}

void SetupForm::showWhile(const QWidgetList& widgets, const Applies& applies) {
    follow([widgets, applies](const Setup& setup) {
        for (QWidget* widget : widgets) {
            widget->setVisible(applies(setup));
        }
    });
}

}  // namespace gw
