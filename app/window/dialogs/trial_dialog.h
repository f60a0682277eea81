#pragma once

#include <QDialog>
#include <vector>

#include "document/background_job.h"
#include "document/document_state.h"
#include "trial/source_commands.h"
#include "trial/trial.h"
#include "window/settings/preferences.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QTabWidget;

namespace gw {

class NumberBox;

/// "Test my program". A command runs only from this dialog's button, and ends with the dialog.
class TrialDialog : public QDialog {
    Q_OBJECT

public:
    TrialDialog(const Problem& current, Preferences& preferences, QWidget* parent);
    ~TrialDialog() override;

signals:
    void failingCaseFound(const gw::DocumentState& state);

private:
    QLayout* makeForm(const Problem& current);
    const Judge& judge() const;
    void showCommands(const SourceCommands& commands);
    void takeSource();
    Resources limits() const;
    void showLimits();
    void startOrStop();
    void showResult(const TrialResult& result);

    void showHeadline(const QString& text, Tone tone);

    Preferences& preferences_;
    QComboBox* problem_;
    QLineEdit* command_;
    QLineEdit* build_;
    NumberBox* seconds_;
    QLabel* limits_;
    QProgressBar* progress_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* taken_;
    QTabWidget* evidence_;
    std::array<QPlainTextEdit*, 3> pages_{};  // input, output, standard error
    QPushButton* run_;
    QPushButton* copyInput_;
    QByteArray input_;
    std::vector<TrialSetup> setups_;  // of the entries of problem_
    BackgroundJob trial_;
};

}  // namespace gw
