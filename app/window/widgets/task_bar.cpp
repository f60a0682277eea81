#include "window/widgets/task_bar.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <optional>

#include "window/widgets/controls.h"

namespace gw {

TaskBar::TaskBar() {
    setObjectName(QStringLiteral("tasks"));
    (new QVBoxLayout(this))->setContentsMargins({});
}

bool TaskBar::busy() const {
    return std::ranges::any_of(findChildren<BackgroundJob*>(), &BackgroundJob::running);
}

void TaskBar::finishWithin(std::chrono::milliseconds patience) {
    for (BackgroundJob* job : findChildren<BackgroundJob*>()) {
        job->finishWithin(patience);
    }
}

std::pair<QWidget*, BackgroundJob*> TaskBar::addRow(const Message& title) {
    auto* row = new QWidget(this);
    auto* job = new BackgroundJob;
    job->setParent(row);

    QLabel* label = plainLabel("taskTitle", title);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(toText(title));
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(label, 1);
    line->addWidget(bar, 1);
    line->addWidget(pushButton("cancelTask", Message::tr("Cancel"), [row] { dismiss(*row); }));
    row->hide();
    layout()->addWidget(row);

    connect(job, &BackgroundJob::progressed, row, [row, bar](double fraction) {
        // With no measure of its progress, the bar just shows that it is alive.
        bar->setMaximum(fraction > 0 ? 100 : 0);
        bar->setValue(qRound(fraction * 100));
        row->show();
    });
    return {row, job};
}

void TaskBar::dismiss(QWidget& row) {
    row.findChild<BackgroundJob*>()->disconnect(&row);
    row.hide();
    // Deleting a job waits for its thread. Empty work cancels what is there and runs once that has stopped.
    row.findChild<BackgroundJob*>()->start([](Progress&) { return std::optional<Error>(); },
                                           [&row](const std::optional<Error>&) { row.deleteLater(); });
}

}  // namespace gw
