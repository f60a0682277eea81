#pragma once

#include "trial/trial.h"
#include "window/commands/file_commands.h"

class QComboBox;
class QPushButton;

namespace gw {

class CardView;
class Evidence;
class ProgramForm;

/// Tests a program as its judge would. A program runs only from this page's button, and ends with the window.
class ProgramPage final : public QWidget {
    Q_OBJECT

public:
    ProgramPage(const WindowParts& parts, FileCommands& files, Evidence& evidence);

    bool isTesting() const { return trial_.running(); }
    /// Whether the open case is the one that the program failed, with its answer.
    bool showsItsCase() const;

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Ending {
        TrialResult result;
        std::shared_ptr<const DocumentState> failingCase;  ///< null where no one case is to blame
    };

    const TrialSetup& setup() const;
    void followCase();
    void takeJudge();
    void forgetEnding();
    void startOrStop();
    void finish(Ending ending);

    void refresh();
    void showEnding(const Ending& ending);

    const WindowParts& parts_;
    FileCommands& files_;
    Evidence& evidence_;
    QComboBox* judge_;
    std::vector<TrialSetup> setups_;  // of the entries of judge_
    int judgeOfCase_ = -1;
    QPushButton* run_;
    ProgramForm* form_;
    CardView* card_;
    std::optional<Ending> ending_;
    QString tested_;  // the program that it is of
    BackgroundJob trial_;
};

}  // namespace gw
