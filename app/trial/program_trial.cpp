#include "trial/program_trial.h"

#include "trial/run_trial.h"

namespace gw {

ProgramTrial::ProgramTrial(TrialSetup setup, QObject* parent) : QObject(parent) {
    thread_.reset(QThread::create([this, setup = std::move(setup)] {
        TrialResult result = runTrial(setup, progress_, [this](int done, int count) {
            QMetaObject::invokeMethod(
                this, [this, done, count] { emit progressed(done, count); }, Qt::QueuedConnection);
        });
        QMetaObject::invokeMethod(
            this, [this, result = std::move(result)] { emit finished(result); }, Qt::QueuedConnection);
    }));
    thread_->start();
}

ProgramTrial::~ProgramTrial() {
    cancel();
    thread_->wait();
}

}  // namespace gw
