#include "document/wording.h"

#include <QCoreApplication>

namespace gw {

QString toText(const Message& message) {
    static const Message::Style style{
        [](const char* source) { return QCoreApplication::translate("gw::Message", source).toStdString(); },
        "\u00a0"};
    return QString::fromStdString(message.render(style));
}

Message verbatim(const QString& text) {
    return Message::verbatim(text.toStdString());
}

QString keyText(ProblemKind kind) {
    return QString::fromStdString(std::string(keyOf(kind)));
}

Message titleOf(const Problem& problem) {
    const Rules rules = rulesOf(problem);
    const auto [rows, columns] = rules.board;
    if (!rules.joy.empty()) {
        return Message::tr("Roller coaster on %1 × %2").with(rows, columns);
    }
    if (rules.kingMoves) {
        return Message::tr("King's tour on %1 × %2, to %3").with(rows, columns, *rules.end);
    }
    if (rules.loop) {
        return Message::tr("Cleaning robot on %1 × %2, in a loop").with(rows, columns);
    }
    if (rules.start && rules.end) {
        return Message::tr("Cleaning robot on %1 × %2, from %3 to %4")
            .with(rows, columns, *rules.start, *rules.end);
    }
    if (rules.start) {
        return Message::tr("Cleaning robot on %1 × %2, from %3").with(rows, columns, *rules.start);
    }
    if (rules.end) {
        return Message::tr("Cleaning robot on %1 × %2, to %3").with(rows, columns, *rules.end);
    }
    return Message::tr("Cleaning robot on %1 × %2, from any start").with(rows, columns);
}

}  // namespace gw
