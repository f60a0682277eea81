#include "window/panels/case_list_view.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyle>
#include <algorithm>
#include <array>

#include "language/wording.h"
#include "problems/shared/case_text.h"
#include "scene/floor_image.h"
#include "window/look/appearance.h"

namespace gw {

class CaseListView::Model final : public QAbstractTableModel {
public:
    explicit Model(QWidget* view) : QAbstractTableModel(view), view_(view) {}

    /// False where it shows them already.
    bool show(const CaseList& cases, bool veiled) {
        if (cases == cases_ && veiled == veiled_) {
            return false;
        }
        beginResetModel();
        cases_ = cases;
        veiled_ = veiled;
        endResetModel();
        return true;
    }

    bool hasVerdicts() const {
        return cases_.judgements ||
               (cases_.problems && std::ranges::any_of(*cases_.problems, [](const Problem& problem) {
                    return hasQuickVerdict(problem);
                }));
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : cases_.size(); }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    /// Set apart from the case's own numbers, which follow it.
    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        if (role == Qt::ForegroundRole) {
            return view_->palette().placeholderText();
        }
        return role == Qt::DisplayRole ? QStringLiteral(" %1. ").arg(section + 1) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Problem& problem = (*cases_.problems)[index.row()];
        const std::shared_ptr<const Judgement> judgement = cases_.judgementOf(index.row());
        if (role == Qt::ToolTipRole) {
            // A tool tip takes markup, and a summary can quote the user's output.
            return QStringLiteral("<p>%1</p>")
                .arg(toText(judgement != nullptr ? judgement->summary : titleOf(problem)).toHtmlEscaped());
        }
        if (index.column() == 0) {
            return role == Qt::DisplayRole ? labelOf(problem)
                                           : (role == Qt::DecorationRole ? thumbnailOf(problem) : QVariant());
        }
        if (veiled_ || (!cases_.judgements && !hasQuickVerdict(problem)) ||
            (role != Qt::DisplayRole && role != Qt::ForegroundRole)) {
            return {};
        }
        const auto [text, tone] =
            cases_.judgements ? verdictOf(cases_.judgements->gradeOf(index.row())) : verdictOf(problem);
        return role == Qt::DisplayRole ? QVariant(toText(text)) : QColor(themeFor(view_->palette()).of(tone));
    }

    /// A judged answer's in the order of Grade, and then a case's own.
    static std::array<Message, 6> everyVerdict() {
        return {Message::tr("✓ right"),     Message::tr("✗ wrong"),      Message::tr("✗ bad format"),
                Message::tr("? undecided"), Message::tr("✓ has a walk"), Message::tr("✗ impossible")};
    }

private:
    /// A floor would take a search, and a ride is always there.
    static bool hasQuickVerdict(const Problem& problem) { return problem.isBare() && !problem.seeksJoy(); }

    static std::pair<Message, Tone> verdictOf(Grade grade) {
        return {everyVerdict()[static_cast<std::size_t>(grade)], toneOf(grade)};
    }

    static QString labelOf(const Problem& problem) {
        if (const RobotMap* const map = problem.terrain.map()) {
            return toText(sizeOf(*map));
        }
        return numbersInCase(formatOf(problem)) > 0
                   ? QString::fromUtf8(numbersOf(problem))
                   : toText(Message::tr("%1 × %2").with(problem.board().rows, problem.board().columns));
    }

    /// Small floors of one size have nothing else to tell them apart.
    QVariant thumbnailOf(const Problem& problem) const {
        constexpr int longestSide = 40;
        if (problem.isBare() || std::max(problem.board().rows, problem.board().columns) > longestSide) {
            return {};
        }
        const double ratio = view_->devicePixelRatio();
        const int side = qRound((view_->fontMetrics().height() + 4) * ratio);
        QImage image =
            imageOfFloor(problem, false)
                .scaled(side, side, Qt::KeepAspectRatio,
                        problem.terrain.hasWalls() ? Qt::SmoothTransformation : Qt::FastTransformation);
        image.setDevicePixelRatio(ratio);
        return image;
    }

    static std::pair<Message, Tone> verdictOf(const Problem& problem) {
        return mayHaveWalk(problem) ? std::pair{everyVerdict()[4], Tone::Good}
                                    : std::pair{everyVerdict()[5], Tone::Bad};
    }

    const QWidget* view_;
    CaseList cases_;
    bool veiled_ = false;
};

CaseListView::CaseListView(Document& document) : document_(document), model_(new Model(this)) {
    setObjectName(QStringLiteral("cases"));
    setAccessibleName(toText(Message::tr("Cases")));
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setWordWrap(false);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->setResizeContentsPrecision(200);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    connect(&document, &Document::stateChanged, this, &CaseListView::refresh);
    refresh();
}

QSize CaseListView::sizeHint() const {
    return minimumSize();
}

void CaseListView::fitColumns() {
    constexpr int padding = 14;
    int verdicts = 0;
    for (const Message& text : Model::everyVerdict()) {
        verdicts = std::max(verdicts, fontMetrics().horizontalAdvance(toText(text)) + padding);
    }
    horizontalHeader()->resizeSection(1, verdicts);
    setColumnHidden(1, !model_->hasVerdicts());
    const int numbers = std::max(sizeHintForColumn(0), fontMetrics().horizontalAdvance(u'0') * 8);
    const int rowNumbers =
        fontMetrics().horizontalAdvance(QString::number(model_->rowCount({}))) + (2 * padding);
    setMinimumWidth(rowNumbers + numbers + (model_->hasVerdicts() ? verdicts : 0) +
                    style()->pixelMetric(QStyle::PM_ScrollBarExtent) + (2 * frameWidth()));
}

void CaseListView::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const DocumentState& state = document_.state();
    if (model_->show(state.cases.isShown() ? state.cases : CaseList{}, hidesAnswer(state.view))) {
        fitColumns();
    }
    const QModelIndex current = model_->index(state.caseIndex.value_or(-1), 0);
    if (!current.isValid()) {
        selectionModel()->clear();
    } else if (current.row() != currentIndex().row()) {
        setCurrentIndex(current);
    }
}

void CaseListView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!refreshing_ && !selected.isEmpty() && selected.front().top() != document_.state().caseIndex) {
        emit caseChosen(selected.front().top());
    }
}

}  // namespace gw
