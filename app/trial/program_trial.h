#pragma once

#include <QObject>
#include <QThread>
#include <memory>

#include "model/progress.h"
#include "trial/trial.h"

namespace gw {

/// Tries a user's program on a TrialPlan until a case fails, on a thread of its own.
///
///     auto* trial = new ProgramTrial({{"python3", {"robot.py"}}, ProblemKind::Robot}, dialog);
///     connect(trial, &ProgramTrial::finished, dialog, &Dialog::showResult);
///
/// It starts at once. Its signals come through the event loop of the thread that made it, so none is
/// missed by connecting afterwards.
class ProgramTrial : public QObject {
    Q_OBJECT

public:
    explicit ProgramTrial(TrialSetup setup, QObject* parent = nullptr);
    /// Kills the program and all that it started, within a few milliseconds. No signal follows.
    ~ProgramTrial() override;

    /// Does not wait. finished() follows, with Cancelled unless the trial was already over.
    void cancel() { progress_.cancel(); }

signals:
    void progressed(int casesDone, int caseCount);
    /// Exactly once, when no process is left.
    void finished(const gw::TrialResult& result);

private:
    Progress progress_;
    std::unique_ptr<QThread> thread_;
};

}  // namespace gw
