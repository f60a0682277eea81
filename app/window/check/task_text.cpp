#include "window/check/task_text.h"

#include <QStringList>

#include "formats/inputs.h"
#include "language/wording.h"
#include "tasks/tasks.h"
#include "text/write.h"

namespace gw {

Message statementOf(const CaseFormat& format, bool loop) {
    const Message statement = Message(format.look.statement).with(format.judge.maxSide);
    return loop ? joined(statement, Message::tr("A last move must lead back to the start.")) : statement;
}

QString taskInFull(const CaseFormat& format, bool loop, const Message& limits) {
    Random random(1);
    Problem example = format.randomCase({3, 4}, random);
    example.ends = loop ? Ends{.start = example.ends.start, .loop = true} : example.ends;
    StringSink input;
    StringSink output;
    writeJudgeInput({&example, 1}, format, input);
    writeAnswer(questionOf(example, &format), solve(example), output);

    QStringList paragraphs{
        toText(statementOf(format, loop)),
        toText(Message::tr(
            "A cell is a row and then a column, counted from 1 at the top left. Any right answer passes."))};
    if (format.judge.cases > 1) {
        paragraphs << toText(Message::tr("An input holds up to %1 cases.").with(format.judge.cases));
    }
    paragraphs << toText(limits)
               << toText(Message::tr("Example input")) + u'\n' +
                      QString::fromStdString(input.text()).trimmed()
               << toText(Message::tr("Example output")) + u'\n' + QString::fromStdString(output.text());
    return paragraphs.join(QStringLiteral("\n\n"));
}

}  // namespace gw
