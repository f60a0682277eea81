#include "window/panels/case_list_view.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include "document/wording.h"
#include "solve/solve.h"
#include "storage/opening.h"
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
        const Judgement* judgement = cases_.judgements ? cases_.judgements->find(index.row()) : nullptr;
        if (role == Qt::ToolTipRole) {
            // A tool tip takes markup, and a summary can quote the user's output.
            return QStringLiteral("<p>%1</p>")
                .arg(toText(judgement != nullptr ? judgement->summary : titleOf(problem)).toHtmlEscaped());
        }
        if (index.column() == 0) {
            return role == Qt::DisplayRole ? numbersOf(problem) : QVariant();
        }
        if (role != Qt::DisplayRole && role != Qt::ForegroundRole) {
            return {};
        }
        const auto [text, tone] =
            cases_.judgements ? verdictOf(cases_.judgements->gradeOf(index.row())) : verdictOf(problem);
        return role == Qt::DisplayRole ? QVariant(text) : QColor(themeFor(view_->palette()).of(tone));
    }

private:
    static std::pair<QString, Tone> verdictOf(Grade grade) {
        if (grade == Grade::Accepted) {
            return {CaseListView::tr("✓ right"), Tone::Good};
        }
        if (grade == Grade::Fail) {
            return {CaseListView::tr("? undecided"), Tone::Warning};
        }
        return {grade == Grade::WrongAnswer ? CaseListView::tr("✗ wrong") : CaseListView::tr("✗ bad format"),
                Tone::Bad};
    }

    /// Only plain boards come several to a file.
    static std::pair<QString, Tone> verdictOf(const Problem& problem) {
        return mayHaveWalk(problem) ? std::pair{CaseListView::tr("✓ has a walk"), Tone::Good}
                                    : std::pair{CaseListView::tr("✗ impossible"), Tone::Bad};
    }

    const QWidget* view_;
    CaseList cases_;
};

CaseListView::CaseListView(Document& document) : document_(document), model_(new Model(this)) {
    setObjectName(QStringLiteral("cases"));
    setAccessibleName(tr("Cases"));
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->resizeSection(1, fontMetrics().horizontalAdvance(tr("✗ impossible")) + 20);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 28);
    connect(&document, &Document::workChanged, this, &CaseListView::refresh);
    refresh();
}

QSize CaseListView::sizeHint() const {
    return minimumSize();
}

void CaseListView::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const Work& work = document_.work();
    model_->show(work.cases.size() > 1 ? work.cases : CaseList{});
    const QModelIndex current = model_->index(work.caseIndex.value_or(-1), 0);
    if (!current.isValid()) {
        selectionModel()->clear();
    } else if (current.row() != currentIndex().row()) {
        setCurrentIndex(current);
    }
}

void CaseListView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!refreshing_ && !selected.isEmpty() && selected.front().top() != document_.work().caseIndex) {
        emit caseChosen(selected.front().top());
    }
}

}  // namespace gw
