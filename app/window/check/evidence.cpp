#include "window/check/evidence.h"

#include <QBoxLayout>

#include "window/widgets/controls.h"
#include "window/widgets/segments.h"

namespace gw {

namespace {

QString beginningOf(const QByteArray& bytes) {
    constexpr qsizetype mostBytes = 16'384;
    return QString::fromUtf8(bytes.left(mostBytes)) +
           (bytes.size() > mostBytes ? QStringLiteral("…") : QString());
}

}  // namespace

Evidence::Evidence(const WindowParts& parts)
    : parts_(parts),
      choice_(new QActionGroup(this)),
      tabs_(new Segments),
      view_(new CodeEdit("evidence", {})) {
    const std::array<std::pair<const char*, Message>, PageCount> pages{
        {{"boardPage", Message::tr("Board")},
         {"taskPage", Message::tr("Task")},
         {"inputPage", Message::tr("Input")},
         {"outputPage", Message::tr("Output")},
         {"errorsPage", Message::tr("Errors")}}};
    for (std::size_t index = 0; index < pages.size(); ++index) {
        QAction* const action = choice_->addAction(toText(pages[index].second));
        action->setObjectName(QLatin1StringView(pages[index].first));
        action->setCheckable(true);
        action->setChecked(index == BoardPage);
        buttons_[index] = tabs_->add(action);
    }
    view_->setReadOnly(true);
    setFocusProxy(view_);
    (new QVBoxLayout(this))->addWidget(view_);
    tabs_->hide();
    // A new answer is judged on the board.
    connect(&parts.document, &Document::exhibitChanged, this, [this] {
        if (page() == TaskPage) {
            choice_->actions().at(BoardPage)->trigger();
        }
    });
    connect(choice_, &QActionGroup::triggered, this, &Evidence::refresh);
    connect(&parts.activities, &Activities::changed, this, &Evidence::refresh);
}

QWidget& Evidence::tabs() const {
    return *tabs_;
}

bool Evidence::coversBoard() const {
    return parts_.isIn(Activity::Check) && !parts_.stage.isPresenting() && page() != BoardPage;
}

void Evidence::setTask(const QString& task) {
    if (std::exchange(texts_[TaskPage], task) != task) {
        refresh();
    }
}

void Evidence::present(const TrialResult& result) {
    texts_ = {QString(), texts_[TaskPage], beginningOf(result.input), beginningOf(result.output),
              beginningOf(result.errorOutput)};
    const bool errorsSayMore =
        !result.errorOutput.isEmpty() && (result.verdict == TrialVerdict::Crashed || !result.problem);
    choice_->actions().at(errorsSayMore ? ErrorsPage : BoardPage)->setChecked(true);
    refresh();
}

void Evidence::refresh() {
    for (std::size_t index = TaskPage; index < PageCount; ++index) {
        buttons_[index]->setVisible(!texts_[index].isEmpty());
    }
    tabs_->setVisible(parts_.isIn(Activity::Check));
    view_->setPlainText(texts_.at(page()));
    view_->setAccessibleName(choice_->checkedAction()->text());
    emit pageChanged();
}

}  // namespace gw
