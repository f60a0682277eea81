#include "window/panels/draft_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSizePolicy>
#include <QStandardItemModel>
#include <algorithm>
#include <array>
#include <vector>

#include "language/wording.h"
#include "problems/coaster/coaster.h"
#include "problems/robot/robot.h"
#include "scene/tokens.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

bool always(const Draft& /*draft*/) {
    return true;
}

bool hasJoy(const Draft& draft) {
    return draft.problem.seeksJoy();
}

bool isFloor(const Draft& draft) {
    return formatOf(draft.problem).givens.table == Table::Tiles && !draft.problem.clues;
}

Cell lastCellOf(const Draft& draft) {
    return draft.problem.board().lastCell();
}

Message withOrigin(const Message& name, const CaseFormat& format) {
    return Message::tr("%1 · %2").with(name, format.look.origin);
}

}  // namespace

DraftForm::DraftForm(Document& document) : document_(document), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(token::gap - 2);
    grid_->setColumnStretch(0, 1);
    grid_->setColumnStretch(1, 1);
    addBoardRows();
    addStartRows();
    addEndRow();
    addTurnCostRow();
    addJoyRows();
}

void DraftForm::addBoardRows() {
    std::vector<Message> names;
    for (const ProblemKind* kind : allKinds()) {
        names.push_back(withOrigin(kind->formats.front()->look.name, *kind->formats.front()));
    }
    addChoice(
        "problem", Message::tr("Problem"), names,
        [](const Draft& draft) {
            return static_cast<int>(std::ranges::find(allKinds(), &draft.kind()) - allKinds().begin());
        },
        [this](const Draft& /*open*/, int index) { return document_.state().draftFor(*allKinds()[index]); },
        always);
    addPair({Message::tr("resize"),
             {"rows", "columns"},
             {Message::tr("Rows"), Message::tr("Columns")},
             {u"R"_s, u"C"_s},
             lastCellOf,
             [](const Draft& draft) { return Cell{draft.longestSide(), draft.longestSide()}; },
             [](Draft draft, Cell last) { return resized(std::move(draft), {last.row, last.column}); }},
            always);
}

void DraftForm::addStartRows() {
    addPair({Message::tr("move the start"),
             {"startRow", "startColumn"},
             {Message::tr("Start row"), Message::tr("Start column")},
             {u"r"_s, u"c"_s},
             &Draft::start,
             lastCellOf,
             withStart},
            [](const Draft& draft) {
                return draft.kind().choices.start && draft.problem.ends.start && !draft.problem.clues;
            });

    auto* freeStart = new QCheckBox(toText(Message::tr("Let the solver choose the start")));
    freeStart->setObjectName(u"freeStart"_s);
    freeStart->setFocusPolicy(Qt::TabFocus);
    addWide(freeStart, isFloor);
    follow([freeStart](const Draft& draft) { freeStart->setChecked(!draft.problem.ends.start); });
    connect(freeStart, &QCheckBox::clicked, this, [this](bool checked) {
        document_.edit(Message::tr("move the start"), withSolverChoosingStart(document_.draft(), checked));
    });

    addChoice(
        "finish", Message::tr("Finish"),
        {Message::tr("Finish anywhere"), withOrigin(Message::tr("Finish on a chosen cell"), routeFormat()),
         Message::tr("Finish back at the start"), Message::tr("Numbers in order"),
         Message::tr("Visit numbers")},
        [](const Draft& draft) { return static_cast<int>(draft.finish()); },
        [](Draft draft, int index) { return withFinish(std::move(draft), static_cast<Finish>(index)); },
        [](const Draft& draft) { return draft.kind().choices.floor; });
    follow([box = findChild<QComboBox*>(u"finish"_s)](const Draft& draft) {
        const bool fits = Board{Clues::longestSide, Clues::longestSide}.contains(lastCellOf(draft));
        for (const Finish finish : {Finish::NumbersInOrder, Finish::VisitNumbers}) {
            QStandardItem* const item =
                qobject_cast<QStandardItemModel*>(box->model())->item(static_cast<int>(finish));
            item->setEnabled(fits);
            item->setToolTip(toText(Message::tr("For boards up to %1 × %1.").with(Clues::longestSide)));
        }
    });
}

void DraftForm::addEndRow() {
    addPair({Message::tr("move the end"),
             {"endRow", "endColumn"},
             {Message::tr("End row"), Message::tr("End column")},
             {},
             &Draft::end,
             lastCellOf,
             withEnd},
            [](const Draft& draft) {
                return draft.kind().choices.end && draft.problem.ends.end && !draft.problem.clues;
            });
}

void DraftForm::addTurnCostRow() {
    const Message title = Message::tr("Moves that a turn costs");
    auto* const box = new DecimalBox("turnCost", title, 0, mostTurnCost);
    box->setSingleStep(0.5);
    box->setFont(typeOf(1.05, QFont::DemiBold));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* const label = hintLabel("fieldLabel", title);
    label->setFont(typeOf(token::smallType, QFont::Medium));
    const int row = grid_->rowCount();
    grid_->addWidget(label, row, 0);
    grid_->addWidget(box, row, 1);
    showWhile({label, box}, [](const Draft& draft) { return draft.problem.mayRepeat(); });
    follow([box](const Draft& draft) {
        const QSignalBlocker quiet(box);
        box->setValue(turnCostOf(draft.problem.task));
    });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this](double turnCost) {
        if (document_.problem().mayRepeat()) {
            document_.edit(Message::tr("change the turn cost"),
                           withTask(document_.draft(), Cover{effortOf(document_.problem().task), turnCost}));
        }
    });
}

void DraftForm::addJoyRows() {
    addChoice(
        "sweep", Message::tr("Sweep"), {Message::tr("Sweep by rows"), Message::tr("Sweep by columns")},
        [](const Draft& draft) { return static_cast<int>(draft.problem.task == Task(Once{Sweep::Columns})); },
        [](Draft draft, int index) { return withTask(std::move(draft), Once{static_cast<Sweep>(index)}); },
        [](const Draft& draft) { return hasJoy(draft) && offersBothSweeps(draft.problem.board()); });
    addWide(pushButton("randomJoyButton", Message::tr("Fill at random…"),
                       [this] { askForRandomJoy(document_, this); }),
            hasJoy);
}

void DraftForm::addPair(const Pair& pair, const Applies& applies) {
    const int row = grid_->rowCount();
    QWidgetList widgets;
    std::array<NumberBox*, 2> boxes{};
    for (std::size_t side = 0; side < boxes.size(); ++side) {
        boxes[side] = new NumberBox(pair.names[side], pair.titles[side], 1, 1);
        boxes[side]->setFont(typeOf(1.05, QFont::DemiBold));
        QWidget* const field =
            labelled(*boxes[side], verbatim(toText(pair.titles[side]) + u"  "_s + pair.symbols[side]));
        grid_->addWidget(field, row, static_cast<int>(side));
        widgets << field;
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

void DraftForm::addChoice(const char* name, const Message& title, const std::vector<Message>& choices,
                          const std::function<int(const Draft&)>& chosen,
                          const std::function<Draft(Draft, int)>& edited, const Applies& applies) {
    QComboBox* const box = choiceBox(name, title, choices);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addWide(box, applies);
    follow([box, chosen](const Draft& draft) {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(chosen(draft));
    });
    connect(box, &QComboBox::currentIndexChanged, this, [this, edited](int index) {
        document_.edit(Message::tr("change the problem"), edited(document_.draft(), index));
    });
}

void DraftForm::addWide(QWidget* widget, const Applies& applies) {
    grid_->addWidget(widget, grid_->rowCount(), 0, 1, 2);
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
