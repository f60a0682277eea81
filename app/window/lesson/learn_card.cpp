#include "window/lesson/learn_card.h"

#include "language/wording.h"
#include "lesson/slides.h"
#include "problems/robot/course.h"
#include "window/lesson/course_page.h"

namespace gw {

namespace {

Message placeInCourse(int step) {
    return Message::tr("Step %1 of %2").with(step + 1, std::ssize(course()));
}

}  // namespace

LearnCard::LearnCard(const WindowParts& parts, FileCommands& files)
    : CardView("learnCard"), parts_(parts), files_(files) {
    setAccessibleName(toText(Message::tr("Learn")));
    connect(&parts.document.lesson().playback(), &Playback::moved, this, [this] {
        if (const Playback& slides = parts_.document.lesson().playback();
            slides.position() == slides.step()) {
            refresh();
        }
    });
    parts.followExhibit([this] { refresh(); });
}

void LearnCard::refresh() {
    if (!parts_.isIn(Activity::Learn)) {
        return;
    }
    const Document& document = parts_.document;
    const std::optional<int> step =
        parts_.activities.chosen() == Activity::Learn ? courseStepOf(document.problem()) : std::nullopt;
    const bool isLesson = document.state().shows<view::Lesson>();
    if (isLesson) {
        accompanyLesson(step);
    } else if (step && !parts_.activities.showsCourse()) {
        poseQuestion(*step);
    } else {
        introduceCourse();
    }
    showProgress(isLesson && !parts_.document.lesson().deck() ? std::optional(0.0) : std::nullopt);
}

void LearnCard::introduceCourse() {
    showWords({.claim = Message::tr("A short course"),
               .text = {Message::tr(
                   "Eight questions, in order. Try each one on the board, and then see its lesson.")},
               .notes = {Message::tr("Your case: %1").with(titleOf(parts_.document.problem()))}});
    showButtons(
        CardButton{Message::tr("Start with step 1"), [this] { tryCourseStep(0, parts_, files_); }},
        {{Message::tr("The lesson on my case"), [this] { parts_.document.apply(intent::ShowSlide()); }}});
}

void LearnCard::poseQuestion(int step) {
    const Problem& problem = parts_.document.problem();
    showWords({.claim = course()[step].title,
               .text = {taskOf(problem), Message::tr("Can it be done?")},
               .notes = {placeInCourse(step)}});
    // The first slide would only ask again.
    const CardButton lesson{Message::tr("Show the lesson"),
                            [this] { parts_.document.apply(intent::ShowOurs(), intent::ShowSlide{1}); }};
    parts_.document.exhibit()->explanation.tone == Tone::Good ? showButtons(lesson, {})
                                                              : showButtons({}, {lesson});
}

void LearnCard::accompanyLesson(std::optional<int> step) {
    Playback& slides = parts_.document.lesson().playback();
    showWords({.claim = step ? course()[*step].title : Message::tr("Lesson"),
               .text = {titleOf(parts_.document.problem())},
               .notes = step ? std::vector{placeInCourse(*step)} : std::vector<Message>()});
    const auto button = [this](const Message& text, Command command) {
        return CardButton{text, [this, command] { parts_.action(command)->trigger(); }};
    };
    std::vector<CardButton> ways{button(Message::tr("Present"), Command::Present),
                                 button(Message::tr("Export…"), Command::Export)};
    const CardButton close = step ? button(Message::tr("All the steps"), Command::ToLearn)
                                  : button(Message::tr("Close the lesson"), Command::ToggleLesson);
    CardButton main = button(Message::tr("Next slide"), Command::Forward);
    const bool isAtEnd = slides.step() == slides.moveCount();
    const bool hasNextStep = step && *step + 1 < std::ssize(course());
    if (isAtEnd && hasNextStep) {
        main = {Message::tr("On to step %1").with(*step + 2),
                [this, next = *step + 1] { tryCourseStep(next, parts_, files_); }};
    }
    if (isAtEnd && !hasNextStep) {
        main = close;
    } else {
        ways.insert(ways.begin(), close);
    }
    showButtons(main, ways);
}

}  // namespace gw
