#include "document/background_job.h"

#include <utility>

namespace gw {

BackgroundJob::BackgroundJob() {
    thread_.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob() {
    abandon();
    thread_.waitForDone();
}

void BackgroundJob::launch(std::function<Delivery(Progress&)> work) {
    abandon();
    current_ = std::make_shared<Task>();
    thread_.start([this, task = current_, work = std::move(work)] {
        task->delivery = work(task->progress);
        QMetaObject::invokeMethod(this, [this, task] { deliver(task); }, Qt::QueuedConnection);
    });
}

void BackgroundJob::deliver(const std::shared_ptr<Task>& task) {
    if (task == current_) {
        const Delivery delivery = std::exchange(task->delivery, {});
        current_.reset();
        delivery();
    }
}

bool BackgroundJob::finishWithin(std::chrono::milliseconds patience) {
    if (current_ && !thread_.waitForDone(static_cast<int>(patience.count()))) {
        return false;
    }
    if (const std::shared_ptr<Task> task = current_) {
        deliver(task);
    }
    return true;
}

void BackgroundJob::interrupt() {
    if (current_) {
        current_->progress.cancel();
    }
}

void BackgroundJob::abandon() {
    interrupt();
    thread_.clear();
    current_.reset();
}

}  // namespace gw
