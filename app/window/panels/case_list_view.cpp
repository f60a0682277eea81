#include "window/panels/case_list_view.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <array>

#include "language/wording.h"
#include "problems/shared/case_text.h"
#include "window/settings/appearance.h"

namespace gw {

class CaseListView::Model final : public QAbstractTableModel {
public:
    explicit Model(QWidget* view) : QAbstractTableModel(view), view_(view) {}

    void show(const CaseList& cases) {
        if (cases != cases_) {
            beginResetModel();
            cases_ = cases;
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : cases_.size(); }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Problem& problem = (*cases_.problems)[index.row()];
        const Judgement* judgement = cases_.judgementOf(index.row());
        if (role == Qt::ToolTipRole) {
            // A tool tip takes markup, and a summary can quote the user's output.
            return QStringLiteral("<p>%1</p>")
                .arg(toText(judgement != nullptr ? judgement->summary : titleOf(problem)).toHtmlEscaped());
        }
        if (index.column() == 0) {
            return role == Qt::DisplayRole ? QString::fromUtf8(numbersOf(problem)) : QVariant();
        }
        if (role != Qt::DisplayRole && role != Qt::ForegroundRole) {
            return {};
        }
        const auto [text, tone] =
            cases_.judgements ? verdictOf(cases_.judgements->gradeOf(index.row())) : verdictOf(problem);
        return role == Qt::DisplayRole ? QVariant(toText(text)) : QColor(themeFor(view_->palette()).of(tone));
    }

private:
    static std::pair<Message, Tone> verdictOf(Grade grade) {
        const std::array words{Message::tr("✓ right"), Message::tr("✗ wrong"), Message::tr("✗ bad format"),
                               Message::tr("? undecided")};
        return {words[static_cast<std::size_t>(grade)], toneOf(grade)};
    }

    /// Only plain boards come several to a file.
    static std::pair<Message, Tone> verdictOf(const Problem& problem) {
        return mayHaveWalk(problem) ? std::pair{Message::tr("✓ has a walk"), Tone::Good}
                                    : std::pair{Message::tr("✗ impossible"), Tone::Bad};
    }

    const QWidget* view_;
    CaseList cases_;
};

CaseListView::CaseListView(Document& document) : document_(document), model_(new Model(this)) {
    setObjectName(QStringLiteral("cases"));
    setAccessibleName(toText(Message::tr("Cases")));
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->resizeSection(
        1, fontMetrics().horizontalAdvance(toText(Message::tr("✗ impossible"))) + 20);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 28);
    connect(&document, &Document::stateChanged, this, &CaseListView::refresh);
    refresh();
}

QSize CaseListView::sizeHint() const {
    return minimumSize();
}

void CaseListView::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const DocumentState& state = document_.state();
    model_->show(state.cases.size() > 1 ? state.cases : CaseList{});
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
