#include "text/skipped.h"

#include "text/characters.h"

namespace gw {

Message sizeRead(Board board) {
    return Message::tr("Read %1 × %2 cells.").with(board.rows, board.columns);
}

void remarkOn(const Skipped& skipped, Message read, const OnRemark& onRemark) {
    std::vector<Message> parts = skipped.others;
    if (!skipped.titles.empty()) {
        const TextLine& first = skipped.titles.front();
        parts.push_back(Message::tr("Skipped %1 {line|lines} as a title, from line %2: %3.")
                            .with(std::ssize(skipped.titles), first.line, excerpt(first.text)));
    }
    if (skipped.emptyRows > 0) {
        parts.push_back(Message::tr("Skipped %1 empty {row|rows}.").with(skipped.emptyRows));
    }
    if (skipped.emptyColumns > 0) {
        parts.push_back(
            Message::tr("Skipped %1 empty {column|columns} at the edge.").with(skipped.emptyColumns));
    }
    if (parts.empty()) {
        return;
    }
    for (; !parts.empty(); parts.pop_back()) {
        read = joined(std::move(parts.back()), std::move(read));
    }
    onRemark(std::move(read));
}

}  // namespace gw
