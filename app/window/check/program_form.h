#pragma once

#include <QTemporaryDir>
#include <QWidget>
#include <memory>

#include "trial/source_commands.h"
#include "window/settings/preferences.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace gw {

class CodeEdit;
class NumberBox;

/// What to test: source that is pasted or opened, or else the person's own commands.
class ProgramForm final : public QWidget {
    Q_OBJECT

public:
    /// A test, and the folder of its pasted source, which must outlive it.
    struct Order {
        TrialSetup setup;
        std::shared_ptr<QTemporaryDir> sourceFolder;
    };

    /// `run` goes at the end of its last row.
    ProgramForm(Preferences& preferences, QPushButton& run);
    ~ProgramForm() override;

    /// Where the program is typed.
    QWidget& field() const;
    void setJudge(const Judge& judge);
    Resources limits() const;
    bool isEmpty() const;
    /// Its text or its commands, to tell when they change.
    QString program() const;
    /// Fills in how to build and run the program.
    Result<Order> order(TrialSetup setup);

signals:
    void changed();
    void runWanted();

private:
    QWidget* makeCommandPage();
    bool hasOwnCommand() const;
    void openFile(const QString& path);
    bool showFile(const QString& path);
    void takeSourceInCommand();
    void showCommands(const SourceCommands& commands);
    void remember();

    Preferences& preferences_;
    const Judge* judge_;
    QComboBox* language_;
    CodeEdit* source_;
    QString file_;  // that the source is from, until it is edited here
    QLabel* fileName_;
    bool isLanguageChosen_ = false;
    QLineEdit* command_;
    QLineEdit* build_;
    NumberBox* seconds_;
};

}  // namespace gw
