#include "window/widgets/task_bar.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>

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

std::pair<QWidget*, BackgroundJob*> TaskBar::addRow(const QString& title) {
    auto* row = new QWidget(this);
    auto* job = new BackgroundJob;
    job->setParent(row);

    QLabel* label = plainLabel("taskTitle", title);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(title);
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(label, 1);
    line->addWidget(bar, 1);
    line->addWidget(pushButton("cancelTask", tr("Cancel"), [row] { dismiss(*row); }));
    row->hide();
    layout()->addWidget(row);

    auto* timer = new QTimer(row);
    connect(timer, &QTimer::timeout, row, [row, job, bar] {
        // With no measure of its progress, the bar just shows that it is alive.
        bar->setMaximum(job->fraction() > 0 ? 100 : 0);
        bar->setValue(qRound(job->fraction() * 100));
        row->show();
    });
    timer->start(120);
    return {row, job};
}

void TaskBar::dismiss(QWidget& row) {
    row.findChild<QTimer*>()->stop();
    row.hide();
    // Deleting a job waits for its thread. Empty work cancels what is there and runs once that has stopped.
    row.findChild<BackgroundJob*>()->start([](Progress&) { return true; },
                                           [&row](bool) { row.deleteLater(); });
}

}  // namespace gw
