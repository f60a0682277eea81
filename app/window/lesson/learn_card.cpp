#include "window/lesson/learn_card.h"

#include "language/wording.h"
#include "lesson/slides.h"
#include "problems/robot/course.h"
#include "tasks/tasks.h"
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
        if (std::exchange(slide_, parts_.document.lesson().playback().step()) != slide_) {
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
    int next = 0;
    while (next < std::ssize(course()) && isLearnt(next, parts_.preferences)) {
        ++next;
    }
    const bool isDone = next == std::ssize(course());
    showWords(
        {.tone = isDone ? Tone::Good : Tone::Neutral,
         .claim = isDone ? Message::tr("You finished the course") : Message::tr("A short course"),
         .text =
             {isDone ? Message::tr(
                           "Any case that you set has a lesson of its own. There are more under Examples.")
                     : Message::tr(
                           "Eight questions, in order. Try each one on the board, and then see its lesson.")},
         .notes = {Message::tr("The open case: %1").with(titleOf(parts_.document.problem()))}});
    showButtons(isDone ? CardButton{Message::tr("Set a case"),
                                    [this] { parts_.action(Command::ToExplore)->trigger(); }}
                       : CardButton{Message::tr("Start step %1").with(next + 1),
                                    [this, next] { tryCourseStep(next, parts_, files_); }},
                {{Message::tr("The lesson on the open case"),
                  [this] { parts_.document.apply(intent::ShowSlide()); }}});
}

void LearnCard::poseQuestion(int step) {
    const Problem& problem = parts_.document.problem();
    const CardWords question{.claim = course()[step].title,
                             .text = {taskOf(problem), Message::tr("Can it be done?")},
                             .notes = {placeInCourse(step)}};
    showWords(question);
    // The first slide would only ask again.
    const CardButton lesson{Message::tr("Show the lesson"),
                            [this] { parts_.document.apply(intent::ShowOurs(), intent::ShowSlide{1}); }};
    const CardButton doubt{Message::tr("It cannot be done"), [this, lesson, question] {
                               if (solve(parts_.document.problem()).verdict() == Verdict::Impossible) {
                                   lesson.run();
                                   parts_.notify(Message::tr("You are right. Here is why."));
                               } else {
                                   CardWords words = question;
                                   words.text.back() =
                                       Message::tr("It can be done! Keep trying, or take a hint.");
                                   showWords(std::move(words));
                               }
                           }};
    parts_.document.exhibit()->explanation.tone == Tone::Good ? showButtons(lesson, {})
                                                              : showButtons({}, {doubt, lesson});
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
    const bool isAtEnd = parts_.document.lesson().deck() && slides.step() == slides.moveCount();
    if (isAtEnd && step) {
        markLearnt(*step, parts_.preferences);
    }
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
