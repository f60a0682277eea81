#include "window/panels/draft_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSizePolicy>
#include <algorithm>
#include <array>
#include <vector>

#include "exhibit/exhibit.h"
#include "language/wording.h"
#include "problems/coaster/coaster.h"
#include "problems/robot/robot.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr int formColumns = 5;

bool always(const Draft& /*draft*/) {
    return true;
}

bool hasJoy(const Draft& draft) {
    return draft.problem.seeksJoy();
}

bool isFloor(const Draft& draft) {
    return formatOf(draft.problem).givens.table == Table::Tiles;
}

Cell lastCellOf(const Draft& draft) {
    return draft.problem.board().lastCell();
}

Message withOrigin(const Message& name, const CaseFormat& format) {
    return Message::tr("%1 · %2").with(name, format.look.origin);
}

}  // namespace

DraftForm::DraftForm(Document& document, Preferences& preferences)
    : document_(document), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(5);
    grid_->setColumnStretch(2, 1);
    grid_->setColumnStretch(4, 1);
    addBoardRows();
    addStartRows();
    addEndRow();
    addJoyRows();
    addWorkingCellsRow(preferences);
}

void DraftForm::addBoardRows() {
    std::vector<Message> names;
    for (const ProblemKind* kind : allKinds()) {
        names.push_back(withOrigin(kind->formats.front()->look.name, *kind->formats.front()));
    }
    addChoice(
        "problem", {}, names,
        [](const Draft& draft) {
            return static_cast<int>(std::ranges::find(allKinds(), &draft.kind()) - allKinds().begin());
        },
        [this](const Draft& /*open*/, int index) { return document_.state().draftFor(*allKinds()[index]); },
        always)
        ->setAccessibleName(toText(Message::tr("Problem")));
    const int row = grid_->rowCount();
    grid_->addWidget(hintLabel("rowHeading", Message::tr("row")), row, 2);
    grid_->addWidget(hintLabel("columnHeading", Message::tr("column")), row, 4);
    addPair({Message::tr("Size"),
             Message::tr("resize"),
             {"rows", "columns"},
             {u"R"_s, u"C"_s},
             {Message::tr("Rows"), Message::tr("Columns")},
             lastCellOf,
             [](const Draft& draft) { return Cell{draft.longestSide(), draft.longestSide()}; },
             [](Draft draft, Cell last) { return resized(std::move(draft), {last.row, last.column}); }},
            always);
}

void DraftForm::addStartRows() {
    addPair({Message::tr("Start"),
             Message::tr("move the start"),
             {"startRow", "startColumn"},
             {u"r"_s, u"c"_s},
             {Message::tr("Start row"), Message::tr("Start column")},
             &Draft::start,
             lastCellOf,
             withStart},
            [](const Draft& draft) { return draft.kind().choices.start && draft.problem.ends.start; });

    auto* freeStart = new QCheckBox(toText(Message::tr("Let the solver choose the start")));
    freeStart->setObjectName(u"freeStart"_s);
    addWide(freeStart, isFloor);
    follow([freeStart](const Draft& draft) { freeStart->setChecked(!draft.problem.ends.start); });
    connect(freeStart, &QCheckBox::clicked, this, [this](bool checked) {
        document_.edit(Message::tr("move the start"), withSolverChoosingStart(document_.draft(), checked));
    });

    addChoice(
        "finish", Message::tr("Finish"),
        {Message::tr("anywhere"), withOrigin(Message::tr("on a chosen cell"), routeFormat()),
         Message::tr("back at the start")},
        [](const Draft& draft) { return static_cast<int>(draft.finish()); },
        [](Draft draft, int index) { return withFinish(std::move(draft), static_cast<Finish>(index)); },
        [](const Draft& draft) { return draft.kind().choices.floor; });
}

void DraftForm::addEndRow() {
    addPair({Message::tr("End"),
             Message::tr("move the end"),
             {"endRow", "endColumn"},
             {u"r₂"_s, u"c₂"_s},
             {Message::tr("End row"), Message::tr("End column")},
             &Draft::end,
             lastCellOf,
             withEnd},
            [](const Draft& draft) { return draft.kind().choices.end && draft.problem.ends.end; });
}

void DraftForm::addJoyRows() {
    addChoice(
        "sweep", Message::tr("Sweep"), {Message::tr("by rows"), Message::tr("by columns")},
        [](const Draft& draft) { return static_cast<int>(draft.problem.task == Task(Once{Sweep::Columns})); },
        [](Draft draft, int index) { return withTask(std::move(draft), Once{static_cast<Sweep>(index)}); },
        [](const Draft& draft) { return hasJoy(draft) && offersBothSweeps(draft.problem.board()); });
    addWide(pushButton("randomJoyButton", Message::tr("Fill at random…"),
                       [this] { askForRandomJoy(document_, this); }),
            hasJoy);
}

void DraftForm::addWorkingCellsRow(Preferences& preferences) {
    auto* mark = new QCheckBox;
    mark->setObjectName(u"workingCells"_s);
    QLabel* count = hintLabel("workingCount");
    const auto canMark = [](const Draft& draft) { return hasCellsToTry(draft.problem); };
    addWide(mark, canMark);
    grid_->addWidget(count, grid_->rowCount(), 0, 1, formColumns);
    const auto refresh = [=, this, &preferences](const Draft& draft) {
        mark->setText(draft.problem.ends.end ? toText(Message::tr("Mark the ends that work"))
                                             : toText(Message::tr("Mark the starts that work")));
        mark->setChecked(preferences[preference::workingCells]);
        const bool counted = mark->isChecked() && canMark(draft) && !hidesAnswer(document_.state().view);
        count->setText(counted ? toText(countWorkingCells(draft.problem,
                                                          document_.survey().triedOn(draft.problem).get()))
                               : QString());
        count->setVisible(counted);
    };
    follow(refresh);
    connect(&preferences, &Preferences::changed, this, [this, refresh] { refresh(document_.draft()); });
    connect(&document_.survey(), &Survey::changed, this, [this, refresh] { refresh(document_.draft()); });
    connect(mark, &QCheckBox::clicked, this,
            [&preferences](bool checked) { preferences.set(preference::workingCells, checked); });
    for (QCheckBox* box : findChildren<QCheckBox*>()) {
        box->setFocusPolicy(Qt::TabFocus);
    }
}

void DraftForm::addPair(const Pair& pair, const Applies& applies) {
    const int row = grid_->rowCount();
    QWidgetList widgets{new QLabel(toText(pair.title))};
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
    follow([pair, boxes](const Draft& draft) {
        boxes[0]->showValue(pair.value(draft).row, pair.highest(draft).row);
        boxes[1]->showValue(pair.value(draft).column, pair.highest(draft).column);
    });
    for (NumberBox* box : boxes) {
        connect(box, &QSpinBox::valueChanged, this, [this, pair, boxes, box, applies] {
            // A box that is hidden while a number is half typed reports it once more.
            if (!applies(document_.draft())) {
                return;
            }
            if (std::exchange(typingIn_, box) != box) {
                typing_ = document_.beginGesture();
            }
            const Cell typed{boxes[0]->value(), boxes[1]->value()};
            document_.edit(pair.undoLabel, pair.edited(document_.draftBefore(typing_), typed), typing_);
        });
        connect(box, &QSpinBox::editingFinished, this, [this] { typingIn_ = nullptr; });
    }
}

QComboBox* DraftForm::addChoice(const char* name, const Message& title, const std::vector<Message>& choices,
                                const std::function<int(const Draft&)>& chosen,
                                const std::function<Draft(Draft, int)>& edited, const Applies& applies) {
    auto* box = new QComboBox;
    box->setObjectName(QLatin1StringView(name));
    box->setAccessibleName(toText(title));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setFocusPolicy(Qt::TabFocus);
    for (const Message& choice : choices) {
        box->addItem(toText(choice));
    }
    if (title.empty()) {
        addWide(box, applies);
    } else {
        auto* label = new QLabel(toText(title));
        const int row = grid_->rowCount();
        grid_->addWidget(label, row, 0, 1, 2);
        grid_->addWidget(box, row, 2, 1, formColumns - 2);
        showWhile({label, box}, applies);
    }
    follow([box, chosen](const Draft& draft) {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(chosen(draft));
    });
    connect(box, &QComboBox::currentIndexChanged, this, [this, edited](int index) {
        document_.edit(Message::tr("change the problem"), edited(document_.draft(), index));
    });
    return box;
}

void DraftForm::addWide(QWidget* widget, const Applies& applies) {
    grid_->addWidget(widget, grid_->rowCount(), 0, 1, formColumns);
    showWhile({widget}, applies);
}

void DraftForm::follow(const std::function<void(const Draft&)>& refresh) {
    connect(&document_, &Document::stateChanged, this, [this, refresh] { refresh(document_.draft()); });
    refresh(document_.draft());
}

void DraftForm::showWhile(const QWidgetList& widgets, const Applies& applies) {
    follow([widgets, applies](const Draft& draft) {
        for (QWidget* widget : widgets) {
            widget->setVisible(applies(draft));
        }
    });
}

}  // namespace gw
