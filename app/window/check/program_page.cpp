#include "window/check/program_page.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>

#include "document/judging.h"
#include "problems/shared/case_text.h"
#include "window/check/evidence.h"
#include "window/check/program_form.h"
#include "window/check/task_text.h"
#include "window/widgets/card_view.h"
#include "window/widgets/controls.h"

namespace gw {

namespace {

/// The failing case with the program's answer replayed, as if that had been checked by hand.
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

Message secondsOf(const Resources& resources) {
    return Message::tr("%1 s").with(std::chrono::duration_cast<std::chrono::seconds>(resources.time).count());
}

Message nameOfJudge(const CaseFormat& format, bool loop) {
    if (loop || format.look.origin.empty()) {
        return loop ? format.look.nameInALoop : format.look.name;
    }
    return Message::tr("%1 · %2").with(format.look.name, format.look.origin);
}

}  // namespace

ProgramPage::ProgramPage(const WindowParts& parts, FileCommands& files, Evidence& evidence)
    : parts_(parts),
      files_(files),
      evidence_(evidence),
      judge_(choiceBox("trialProblem", Message::tr("Problem"))),
      run_(pushButton("runTrial", {}, [this] { startOrStop(); })),
      form_(new ProgramForm(parts.preferences, *run_)),
      card_(new CardView("trialCard")) {
    for (const CaseFormat* format : allFormats()) {
        for (int loop = 0; loop <= (format->givens.loop ? 1 : 0); ++loop) {
            setups_.push_back({.format = format, .loop = loop == 1});
            judge_->addItem(toText(nameOfJudge(*format, loop == 1)));
        }
    }
    judge_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(judge_);
    column->addWidget(form_, 1);
    column->addWidget(card_);

    new QShortcut(Qt::CTRL | Qt::Key_Return, this, run_, &QPushButton::click);
    connect(form_, &ProgramForm::runWanted, run_, &QPushButton::click);
    connect(form_, &ProgramForm::changed, this, &ProgramPage::refresh);
    connect(&trial_, &BackgroundJob::progressed, this, [this](double share) { card_->showProgress(share); });
    connect(judge_, &QComboBox::activated, this, [this] {
        if (ending_) {
            forgetEnding();
        }
        if (const ProblemKind& kind = setup().format->kind(); &kind != &parts_.document.draft().kind()) {
            const int chosen = judge_->currentIndex();
            parts_.document.edit(Message::tr("change the problem"), parts_.document.state().draftFor(kind));
            judge_->setCurrentIndex(chosen);
        }
        takeJudge();
    });
    parts.followExhibit([this] { followCase(); });
}

void ProgramPage::focusInEvent(QFocusEvent* /*event*/) {
    form_->field().setFocus();
}

const TrialSetup& ProgramPage::setup() const {
    return setups_.at(judge_->currentIndex());
}

bool ProgramPage::showsItsCase() const {
    const JudgementsPointer& open = parts_.document.state().cases.judgements;
    return ending_ && ending_->failingCase && open == ending_->failingCase->cases.judgements &&
           parts_.document.state().caseIndex;
}

/// The judge follows the open case, unless the test itself has opened that.
void ProgramPage::followCase() {
    if (!parts_.isIn(Activity::Check) || isTesting()) {
        return;
    }
    const Problem& problem = parts_.document.problem();
    const auto judge = static_cast<int>(std::ranges::find_if(setups_,
                                                             [&](const TrialSetup& one) {
                                                                 return one.format == &formatOf(problem) &&
                                                                        one.loop == problem.ends.loop;
                                                             }) -
                                        setups_.begin());
    if (std::exchange(judgeOfCase_, judge) != judge && !showsItsCase()) {
        if (judge != judge_->currentIndex()) {
            ending_.reset();
            evidence_.present({});
        }
        judge_->setCurrentIndex(judge);
        takeJudge();
    }
    refresh();
}

void ProgramPage::takeJudge() {
    form_->setJudge(setup().format->judge);
    refresh();
}

/// No verdict on an earlier program stays on screen.
void ProgramPage::forgetEnding() {
    ending_.reset();
    evidence_.present({});
    const Problem& open = parts_.document.problem();
    if (!parts_.document.filePath().isEmpty()) {
        // The next save would take the checked answer out of its file.
        parts_.document.apply(intent::ShowOurs());
    } else if (parts_.document.state().judgement() && !(open.isBare() && mayHaveWalk(open))) {
        // The marks of its proof would look like the fault again.
        parts_.document.apply(intent::ForgetCheck(), intent::Hide());
    } else {
        parts_.document.apply(intent::ForgetCheck());
    }
}

void ProgramPage::startOrStop() {
    if (isTesting()) {
        trial_.interrupt();
        return;
    }
    const Result<ProgramForm::Order> order = form_->order(setup());
    if (!order) {
        parts_.report(Message::tr("Test my program"), order.error());
        return;
    }
    trial_.start(
        [order = *order](Progress& progress) {
            TrialResult result = runTrial(order.setup, progress);
            if (order.sourceFolder) {
                result.errorOutput.replace(order.sourceFolder->path().toUtf8() + '/', "");
            }
            return Result(Ending{result, failingStateOf(result, order.setup.format, progress)});
        },
        [this](const Result<Ending>& ending) {
            finish(ending ? *ending
                          : Ending{{TrialVerdict::Cancelled, Message::tr("Not worked out"),
                                    ending.error().message()}});
        });
    tested_ = form_->program();
    forgetEnding();
    refresh();
}

void ProgramPage::finish(Ending ending) {
    evidence_.present(ending.result);
    const std::shared_ptr<const DocumentState> failingCase = ending.failingCase;
    ending_ = std::move(ending);
    refresh();
    if (!parts_.isIn(Activity::Check)) {
        parts_.notify(Message::tr("Your program: %1").with(ending_->result.headline));
    } else if (const Document& document = parts_.document;
               failingCase && !document.hasUnsavedEdits() && document.workLostTo(*failingCase).empty()) {
        // Where work would be lost, the card offers the case instead.
        files_.replaceState(*failingCase);
    }
}

void ProgramPage::refresh() {
    const Message limits =
        Message::tr("Limits: %1 and %2 MB.").with(secondsOf(form_->limits()), form_->limits().megabytes);
    evidence_.setTask(taskInFull(*setup().format, setup().loop, limits));
    run_->setText(toText(isTesting() ? Message::tr("Stop") : Message::tr("Test it")));
    run_->setEnabled(isTesting() || !form_->isEmpty());
    setKind(*run_, isTesting() ? ButtonKind::Plain : ButtonKind::Main);
    judge_->setEnabled(!isTesting());
    card_->showProgress(isTesting() ? std::optional(0.0) : std::nullopt);
    if (ending_) {
        showEnding(*ending_);
    } else if (isTesting()) {
        card_->showWords({.claim = Message::tr("Testing…"),
                          .text = {Message::tr("Small cases come first, and the judge's largest last.")}});
        card_->showButtons({}, {});
    } else {
        card_->showWords({.claim = Message::tr("The task"),
                          .text = {statementOf(*setup().format, setup().loop)},
                          .notes = {limits}});
        card_->showButtons({}, {});
    }
}

void ProgramPage::showEnding(const Ending& ending) {
    const TrialResult& result = ending.result;
    const Tone otherwise = result.verdict == TrialVerdict::Cancelled ? Tone::Neutral : Tone::Bad;
    CardWords words{
        result.verdict == TrialVerdict::Passed ? Tone::Good : otherwise, result.headline, {result.detail}};
    if (const std::optional<Problem>& failed = result.problem) {
        const Board board = failed->board();
        words.text = {
            joined(numbersInCase(*setup().format) > 0
                       ? Message::tr("It fails on “%1”.").with(numbersOf(*failed))
                       : Message::tr("It fails on a %1 × %2 board.").with(board.rows, board.columns),
                   result.detail)};
    }
    if (const std::optional<Resources>& taken = result.mostTaken) {
        words.notes = {Message::tr("%1 ms of %2 · %3 MB of %4 MB")
                           .with(taken->time.count(), secondsOf(result.limits), taken->megabytes,
                                 result.limits.megabytes)};
    }
    if (form_->program() != tested_) {
        words.tone = Tone::Neutral;
        words.notes = {Message::tr("The program has changed since. Test it again.")};
    }
    card_->showWords(std::move(words));

    std::vector<CardButton> ways;
    if (const auto judgement = parts_.document.state().judgement();
        showsItsCase() && judgement && judgement->replay) {
        ways.push_back({parts_.document.state().shows<view::Checked>() ? Message::tr("Show a right one")
                                                                       : Message::tr("Show my answer"),
                        [this] { parts_.action(Command::SwitchAnswer)->trigger(); }});
    } else if (ending.failingCase && !showsItsCase()) {
        ways.push_back({Message::tr("Show the case"),
                        [this, state = ending.failingCase] { files_.replaceState(*state); }});
    }
    if (!result.input.isEmpty()) {
        ways.push_back({Message::tr("Copy input"), [this, input = result.input] {
                            QGuiApplication::clipboard()->setText(QString::fromUtf8(input));
                            parts_.notify(Message::tr("Copied, in the judge's format."));
                        }});
    }
    card_->showButtons({}, std::move(ways));
}

}  // namespace gw
