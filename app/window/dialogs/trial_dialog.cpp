#include "window/dialogs/trial_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>
#include <QStandardPaths>
#include <QTabWidget>

#include "document/intent.h"
#include "document/judging.h"
#include "language/wording.h"
#include "problems/judge_cases.h"
#include "window/dialogs/file_choosers.h"
#include "window/settings/appearance.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QString beginningOf(const QByteArray& bytes) {
    constexpr qsizetype mostBytes = 16'384;
    return QString::fromUtf8(bytes.left(mostBytes)) + (bytes.size() > mostBytes ? u"…"_s : QString());
}

/// The failing case with the program's answer replayed, as if that had been checked by hand. Null without
/// one.
std::shared_ptr<const DocumentState> failingStateOf(const TrialResult& result, const CaseFormat* format,
                                                    Progress& progress) {
    if (!result.problem) {
        return nullptr;
    }
    if (!result.answered.empty()) {
        MemorySource output({result.output.constData(), static_cast<std::size_t>(result.output.size())});
        if (const auto judgements = judgementsOf(result.answered, format, output, {.progress = &progress})) {
            return std::make_shared<const DocumentState>(
                reduce(stateOf(result.answered, format), intent::Check{*judgements}));
        }
    }
    const auto verdict = std::make_shared<Judgements>();
    verdict->append({Grade::WrongAnswer,
                     result.detail,
                     {.tone = Tone::Bad,
                      .headline = Message::tr("Your program: %1").with(result.headline),
                      .argument = {result.detail}}});
    return std::make_shared<const DocumentState>(
        reduce(stateOf({*result.problem}, format), intent::Check{verdict}));
}

QString cacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
}

}  // namespace

TrialDialog::TrialDialog(const Problem& current, Preferences& preferences, QWidget* parent)
    : QDialog(parent),
      preferences_(preferences),
      problem_(new QComboBox),
      command_(new QLineEdit),
      build_(new QLineEdit),
      seconds_(new NumberBox("trialSeconds", Message::tr("Seconds for each input"), 0, 600)),
      limits_(plainLabel("trialLimits")),
      progress_(new QProgressBar),
      headline_(plainLabel("trialHeadline")),
      detail_(plainLabel("trialDetail")),
      taken_(plainLabel("trialTaken")),
      evidence_(new QTabWidget),
      run_(pushButton("runTrial", Message::tr("Start", "a button"), [this] { startOrStop(); })),
      copyInput_(pushButton("copyInput", Message::tr("Copy the input"),
                            [this] { QGuiApplication::clipboard()->setText(QString::fromUtf8(input_)); })) {
    setWindowTitle(toText(Message::tr("Test my program")));
    setAttribute(Qt::WA_DeleteOnClose);
    progress_->setAccessibleName(toText(Message::tr("Cases tried")));
    progress_->setFormat(u"%v / %m"_s);
    connect(&trial_, &BackgroundJob::progressed, this,
            [this](double fraction) { progress_->setValue(qRound(fraction * progress_->maximum())); });
    QFont bold = font();
    bold.setBold(true);
    headline_->setFont(bold);
    const std::array titles{toText(Message::tr("Input")), toText(Message::tr("Output")),
                            toText(Message::tr("Standard error"))};
    const std::array names{u"trialInput"_s, u"trialOutput"_s, u"trialErrors"_s};
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        pages_[page] = new QPlainTextEdit;
        pages_[page]->setObjectName(names[page]);
        pages_[page]->setAccessibleName(titles[page]);
        pages_[page]->setReadOnly(true);
        pages_[page]->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        evidence_->addTab(pages_[page], titles[page]);
    }
    evidence_->setFixedHeight(140);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(run_, QDialogButtonBox::ActionRole);
    buttons->addButton(copyInput_, QDialogButtonBox::ResetRole);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(makeForm(current));
    for (QWidget* widget : QWidgetList{progress_, headline_, detail_, taken_, evidence_, buttons}) {
        column->addWidget(widget);
    }
    for (QWidget* widget : QWidgetList{progress_, headline_, detail_, taken_, evidence_, copyInput_}) {
        widget->hide();
    }
    run_->setDefault(true);
    command_->setFocus();
}

TrialDialog::~TrialDialog() {
    // It loses the focus, and says that editing has finished, once only the QDialog is left.
    command_->disconnect(this);
}

QLayout* TrialDialog::makeForm(const Problem& current) {
    problem_->setObjectName(u"trialProblem"_s);
    for (const CaseFormat* format : allFormats()) {
        for (int loop = 0; loop <= (format->givens.loop ? 1 : 0); ++loop) {
            setups_.push_back({.format = format, .loop = loop == 1});
            problem_->addItem(toText(loop == 1 ? format->look.nameInALoop : format->look.name));
            if (format == &formatOf(current) && (loop == 1) == current.ends.loop) {
                problem_->setCurrentIndex(problem_->count() - 1);
            }
        }
    }

    command_->setObjectName(u"command"_s);
    command_->setAccessibleName(toText(Message::tr("Command")));
    command_->setPlaceholderText(toText(Message::tr("a .cpp, .c, .py or .java file, or a command")));
    command_->setMinimumWidth(290);
    connect(command_, &QLineEdit::editingFinished, this, &TrialDialog::takeSource);
    build_->setObjectName(u"buildCommand"_s);
    build_->setPlaceholderText(toText(Message::tr("nothing to compile")));
    build_->setClearButtonEnabled(true);
    showCommands(renewed({preferences_[preference::trialBuild], preferences_[preference::trialCommand]},
                         judge(), cacheFolder()));
    seconds_->setSpecialValueText(toText(Message::tr("as the judge allows")));
    seconds_->setValue(preferences_[preference::trialOwnSeconds]);
    connect(problem_, &QComboBox::currentIndexChanged, this, [this] {
        showCommands(renewed({build_->text(), command_->text()}, judge(), cacheFolder()));
        showLimits();
    });
    connect(command_, &QLineEdit::textChanged, this, &TrialDialog::showLimits);
    connect(seconds_, &QSpinBox::valueChanged, this, &TrialDialog::showLimits);
    showLimits();
    const auto allowRun = [this] { run_->setEnabled(!QProcess::splitCommand(command_->text()).isEmpty()); };
    connect(command_, &QLineEdit::textChanged, this, allowRun);
    allowRun();
    auto* line = new QHBoxLayout;
    line->addWidget(command_);
    line->addWidget(pushButton("chooseProgram", Message::tr("Choose…"), [this] {
        chooseFileToOpen(this, preferences_, Message::tr("Choose a program"), {},
                         [this](const QString& path) {
                             command_->setText(quotedWord(path));
                             build_->clear();
                             takeSource();
                         });
    }));

    auto* form = new QFormLayout;
    form->addRow(toText(Message::tr("Problem")), problem_);
    form->addRow(toText(Message::tr("Command")), line);
    form->addRow(toText(Message::tr("Compile first")), build_);
    form->addRow(seconds_->accessibleName(), seconds_);
    form->addRow(toText(Message::tr("Limits")), limits_);
    form->addRow(hintLabel(
        "trialHint",
        Message::tr("It gets a judge's input on standard input, smallest cases first. There is no shell: "
                    "put double quotes around a path with spaces.")));
    return form;
}

const Judge& TrialDialog::judge() const {
    return setups_[problem_->currentIndex()].format->judge;
}

void TrialDialog::showCommands(const SourceCommands& commands) {
    command_->setText(commands.run);
    build_->setText(commands.build);
    build_->setCursorPosition(0);
}

/// Where the command is just a source file, it becomes the commands for that file.
void TrialDialog::takeSource() {
    const QStringList words = QProcess::splitCommand(command_->text());
    if (const auto commands =
            commandsForSource(words.size() == 1 ? words.front() : command_->text().trimmed(), judge())) {
        showCommands(*commands);
    }
}

Resources TrialDialog::limits() const {
    Resources limits = limitsOf(judge(), commandOf(command_->text()).value_or(Invocation()));
    if (seconds_->value() > 0) {
        limits.time = std::chrono::seconds(seconds_->value());
    }
    return limits;
}

void TrialDialog::showLimits() {
    const Resources allowed = limits();
    limits_->setText(toText(Message::tr("%1 ms, %2 MB").with(allowed.time.count(), allowed.megabytes)));
}

void TrialDialog::startOrStop() {
    if (trial_.running()) {
        trial_.interrupt();
        return;
    }
    takeSource();
    preferences_.set(preference::trialCommand, command_->text());
    preferences_.set(preference::trialBuild, build_->text());
    preferences_.set(preference::trialOwnSeconds, seconds_->value());
    TrialSetup setup = setups_[problem_->currentIndex()];
    setup.command = *commandOf(command_->text());
    setup.build = commandOf(build_->text());
    setup.limits = limits();
    setup.parentFolder = cacheFolder();  // the temporary folder may forbid running programs
    progress_->setMaximum(static_cast<int>(TrialPlan(*setup.format, setup.loop).size()));
    using Ending = std::pair<TrialResult, std::shared_ptr<const DocumentState>>;
    trial_.start(
        [setup](Progress& progress) {
            const TrialResult result = runTrial(setup, progress);
            return Result(Ending{result, failingStateOf(result, setup.format, progress)});
        },
        [this](const Result<Ending>& ending) {
            showResult(ending ? ending->first
                              : TrialResult{TrialVerdict::Cancelled, Message::tr("Not worked out"),
                                            ending.error().message()});
            if (ending && ending->second) {
                emit failingCaseFound(*ending->second);
                moveOffTheBoard(*this);
            } else {
                keepOnScreen(*this);
            }
        });
    for (QWidget* widget : QWidgetList{headline_, detail_, taken_, evidence_, copyInput_}) {
        widget->hide();
    }
    command_->setReadOnly(true);
    progress_->reset();
    progress_->show();
    run_->setText(toText(Message::tr("Stop")));
}

void TrialDialog::showResult(const TrialResult& result) {
    command_->setReadOnly(false);
    run_->setText(toText(Message::tr("Start", "a button")));
    progress_->hide();
    const Tone otherwise = result.verdict == TrialVerdict::Cancelled ? Tone::Neutral : Tone::Bad;
    showHeadline(toText(result.headline), result.verdict == TrialVerdict::Passed ? Tone::Good : otherwise);
    detail_->setText(toText(result.detail));
    detail_->show();
    if (const std::optional<Resources>& taken = result.mostTaken) {
        taken_->setText(toText(Message::tr("Most taken by one input: %1 of %2 ms, %3 of %4 MB.")
                                   .with(taken->time.count(), result.limits.time.count(), taken->megabytes,
                                         result.limits.megabytes)));
        taken_->show();
    }

    input_ = result.input;
    pages_[0]->setPlainText(beginningOf(result.input));
    pages_[1]->setPlainText(beginningOf(result.output));
    pages_[2]->setPlainText(beginningOf(result.errorOutput));
    evidence_->setCurrentIndex(
        (result.verdict == TrialVerdict::Crashed || input_.isEmpty()) && !result.errorOutput.isEmpty() ? 2
                                                                                                       : 0);
    evidence_->setVisible(!input_.isEmpty() || !result.errorOutput.isEmpty());
    copyInput_->setVisible(!input_.isEmpty());
}

void TrialDialog::showHeadline(const QString& text, Tone tone) {
    QPalette toned;
    toned.setColor(QPalette::WindowText, themeFor(palette()).of(tone));
    headline_->setPalette(toned);
    headline_->setText(text);
    headline_->show();
}

}  // namespace gw
