#include <QFileInfo>
#include <QGuiApplication>
#include <cstdio>
#include <numeric>

#include "document/intent.h"
#include "export/exporting.h"
#include "export/lesson_export.h"
#include "export/web_page.h"
#include "export/worksheet.h"
#include "language/wording.h"
#include "launch/arguments.h"
#include "launch/console.h"
#include "scene/tokens.h"

namespace gw {
namespace {

/// On a server Qt remarks that there is no desktop's runtime folder, which an export has no use for.
void printUnlessAboutTheDesktop(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                                const QString& text) {
    if (!text.startsWith(u"QStandardPaths:")) {
        printOn(stderr, text.toStdString() + "\n");
    }
}

void say(const std::string& remark) {
    printOn(stderr, "gridwalk: " + remark + "\n");
}

class Exporter {
public:
    Exporter(const Arguments& arguments, const Opened& opened)
        : arguments_(arguments),
          request_(*arguments.request),
          state_(opened.state),
          options_(arguments.exportOptions),
          destination_{arguments.exportPath, state_.sources},
          solving_{.timeLimit = request_.timeLimit, .progress = &progress_, .known = opened.known} {}

    ExitCode run() {
        const std::optional<Error> error = withoutExceptions([this] {
            if (options_.format->isPage()) {
                return writePage();
            }
            return arguments_.perPage ? writeWorksheet() : writeCases();
        });
        return error ? report(*error) : (isUndecided_ ? ExitCode::Undecided : ExitCode::Answered);
    }

private:
    void notice(int index, const Exhibit& exhibit) {
        const Answer* const answer = exhibit.answer();
        isUndecided_ = isUndecided_ || (answer != nullptr && answer->verdict() == Verdict::Undecided);
        if (answer != nullptr && answer->wasCutShort && solving_.progress->cuts() > 0) {
            say((state_.cases.size() > 1 ? "case " + std::to_string(index + 1) + ": " : "") +
                "The time limit cut the search short. A longer --time-limit may give another answer.");
        }
    }

    std::optional<Error> writeWorksheet() {
        Worksheet sheet{state_.listedOrOpen()};
        sheet.perPage = *arguments_.perPage > 0 ? *arguments_.perPage : sheet.usualPerPage();
        sheet.onCase = [this](int index, const Exhibit& exhibit) { notice(index, exhibit); };
        const Destination key = destination_.at(arguments_.answerKeyPath);
        std::optional<Error> error = key.path.isEmpty() ? std::nullopt : key.refusal();
        error = error ? error : exportWorksheet(sheet, destination_, solving_);
        if (error || key.path.isEmpty()) {
            return error;
        }
        // Only now can it be told under any spelling, as neither file need have been there.
        if (Destination{key.path, {destination_.path}}.refusal()) {
            return Error{Message::verbatim(
                "--answers names the worksheet itself. Give the answers a file of their own.")};
        }
        sheet.isAnswerKey = true;
        return exportWorksheet(sheet, key, solving_);
    }

    std::optional<Error> writePage() {
        const bool isHidden = state_.hidesAnswers() && !request_.reveals;
        if (isHidden && !arguments_.perPage) {
            say("The answer is hidden, so the page has the questions only. --reveal adds the answers.");
        }
        return exportPage(
            {.cases = request_.caseNumber ? Problems{state_.draft.problem} : state_.listedOrOpen(),
             .hasAnswers = request_.reveals || !(isHidden || arguments_.perPage),
             .opensOnLesson = arguments_.pageOpensOnLesson,
             .onCase =
                 [this](int index, const Exhibit& exhibit) {
                     notice(request_.caseNumber.value_or(index + 1) - 1, exhibit);
                 }},
            destination_, solving_);
    }

    std::optional<Error> writeCases() {
        const bool takesAll =
            options_.format->isText() && state_.cases.isShown() && !request_.caseNumber && !request_.step;
        const bool hidesAnswers =
            hidesAnswer(state_.view) || (takesAll && state_.cases.hidesAnswers && !request_.reveals &&
                                         !request_.lesson && !request_.answer);
        if (options_.format->isText() && hidesAnswers && options_.text != TextForm::Input) {
            say("The answer is hidden, so this is the input. --reveal gives the answer.");
            options_.text = TextForm::Input;
        }
        options_.textFormat = state_.format();
        if (options_.text == TextForm::Input) {
            // The case itself needs no solving.
            state_ = reduce(reduce(state_, intent::ShowOurs()), intent::Hide());
        }
        if (takesAll) {
            return writeAll();
        }
        if (state_.cases.size() > 1 && !request_.caseNumber) {
            const std::string count = std::to_string(state_.cases.size());
            say((state_.caseIndex ? "This is case " + std::to_string(*state_.caseIndex + 1) + " of " + count
                                  : "This is the open case, and none of the list's " + count) +
                ". --case K chooses another.");
        }
        const ExhibitPointer exhibit = openExhibit();
        notice(state_.caseIndex.value_or(0), *exhibit);
        return request_.lesson ? writeLesson(*exhibit) : writeBoard(exhibit);
    }

    ExhibitPointer openExhibit() const { return exhibitFor(state_.draft.problem, state_.view, solving_); }

    std::optional<Error> writeAll() {
        CaseList cases = state_.cases;
        if (!state_.caseIndex) {
            Problems problems = *cases.problems;
            problems.push_back(state_.draft.problem);
            cases.problems = std::make_shared<const Problems>(std::move(problems));
            say("The open case is not in the list, so it comes last.");
        }
        const AllCases all{
            cases,           state_.caseIndex.value_or(cases.size() - 1),
            {openExhibit()}, state_.view,
            solving_,        [this](int index, const Exhibit& exhibit) { notice(index, exhibit); }};
        return request_.lesson ? writeEveryLesson(all)
                               : exportAllCases(all, options_, destination_, progress_);
    }

    std::optional<Error> writeEveryLesson(const AllCases& all) {
        return writeAtomically(destination_, progress_, [&](QIODevice& file) {
            bool written = true;
            for (int index = 0; written && index < all.cases.size(); ++index) {
                const Result<DeckPointer> deck = deckFor(*all.sceneAt(index, progress_).exhibit, solving_);
                written = deck && (index == 0 || file.putChar('\n')) &&
                          options_.format->writeSlides({*deck, 0, (*deck)->size()}, file, progress_);
            }
            return written;
        });
    }

    std::optional<Error> writeBoard(const ExhibitPointer& exhibit) {
        const Step step = request_.step.value_or(exhibit->moveCount());
        if (step > 0 && exhibit->is<shown::Question>()) {
            return Error{Message::verbatim(
                "The answer is hidden, so there is no step to show. --reveal gives the answer.")};
        }
        if (step > exhibit->moveCount()) {
            return Error{Message::tr("There is no step %1: the walk has %2 {move|moves}.")
                             .with(step, exhibit->moveCount())};
        }
        // Waypoints do not show how little of the floor they may reach.
        if (options_.format->isWaypoints() && !refusalOf({exhibit}, options_)) {
            const std::vector<Message>& words = exhibit->explanation.argument;
            say(exhibit->explanation.headline.english() + ". " +
                std::accumulate(words.begin() + 1, words.end(), words.front(), joined).english());
        }
        return exportScene({exhibit, static_cast<double>(step), {.numbers = arguments_.numbers}}, options_,
                           destination_, progress_);
    }

    std::optional<Error> writeLesson(const Exhibit& exhibit) {
        const Result<DeckPointer> deck = deckFor(exhibit, solving_);
        return deck ? exportSlides({*deck, 0, (*deck)->size()}, *options_.format, destination_, progress_)
                    : deck.error();
    }

    const Arguments& arguments_;
    const OpenRequest& request_;
    DocumentState state_;
    ExportOptions options_;
    Destination destination_;
    Progress progress_;
    SolveOptions solving_;
    bool isUndecided_ = false;
};

}  // namespace

ExitCode exportWithoutWindow(const Arguments& arguments, int& argc, char** argv) {
    qInstallMessageHandler(printUnlessAboutTheDesktop);
    // Drawing text needs an application, and here only this platform needs no display. On Windows and macOS
    // it has no fonts, and the system's own will do.
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    qputenv("QT_QPA_PLATFORM", "offscreen");
#elif defined(Q_OS_WIN)
    qputenv("QT_QPA_PLATFORM", "windows:dpiawareness=0");  // a file does not depend on the screen's scale
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QGuiApplication application(argc, argv);
    useTypeface();
    useLanguage(Language::System);

    Progress progress;
    const Result<Opened> opened = openInput(*arguments.request, progress);
    if (!opened) {
        return report(opened.error());
    }
    for (const Message& remark : opened->remarks) {
        say(remark.english());
    }
    return Exporter(arguments, *opened).run();
}

}  // namespace gw
