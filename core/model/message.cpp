#include "model/message.h"

#include <optional>

namespace gw {

Message Message::tr(const char* source, const char* meaning) {
    Message message;
    message.kind_ = Kind::Template;
    message.source_ = source;
    message.meaning_ = meaning;
    return message;
}

Message Message::verbatim(std::string text) {
    Message message;
    message.text_ = std::move(text);
    return message;
}

Message Message::about(Subject subject) && {
    subject_ = std::make_shared<const Subject>(std::move(subject));
    return std::move(*this);
}

Message Message::number(Count number) {
    Message message;
    message.kind_ = Kind::Number;
    message.number_ = number;
    return message;
}

Message Message::position(Cell cell) {
    Message message;
    message.kind_ = Kind::Position;
    message.cell_ = cell;
    return message;
}

std::string Message::render(const Style& style, std::vector<Phrase>* phrases) const {
    std::string text;
    appendTo(text, style, phrases);
    return text;
}

void Message::appendTo(std::string& text, const Style& style, std::vector<Phrase>* phrases) const {
    const std::size_t begin = text.size();
    const bool isPhrase = phrases != nullptr && (subject_ || kind_ == Kind::Position);
    switch (kind_) {
    case Kind::Template:
        fill(style.translate ? style.translate(source_, meaning_) : source_, text, style,
             isPhrase ? nullptr : phrases);
        break;
    case Kind::Number:
        text += groupedDigits(number_);
        break;
    case Kind::Position:
        text += positionText(cell_.row, cell_.column, style.cellSpace);
        break;
    case Kind::Verbatim:
        text += text_;
        break;
    }
    if (isPhrase) {
        phrases->push_back(
            {begin, text.size(),
             subject_ ? subject_ : std::make_shared<const Subject>(Subject{{CellRect::of(cell_)}})});
    }
}

void Message::fill(std::string_view pattern, std::string& text, const Style& style,
                   std::vector<Phrase>* phrases) const {
    Count lastNumber = 0;
    std::optional<std::size_t> bracket;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '%' && at + 1 < pattern.size()) {
            if (const int index = pattern[at + 1] - '1'; index >= 0 && index < std::ssize(arguments_)) {
                const Message& argument = arguments_[index];
                lastNumber = argument.kind_ == Kind::Number ? argument.number_ : lastNumber;
                argument.appendTo(text, style, phrases);
                ++at;
                continue;
            }
        } else if (pattern[at] == '{') {
            const std::size_t bar = pattern.find('|', at);
            if (const std::size_t close = pattern.find('}', bar); close != std::string_view::npos) {
                text += lastNumber == 1 ? pattern.substr(at + 1, bar - at - 1)
                                        : pattern.substr(bar + 1, close - bar - 1);
                at = close;
                continue;
            }
        } else if (pattern[at] == '[' && pattern.find('%', at) < pattern.find(']', at)) {
            bracket = text.size();
            continue;
        } else if (pattern[at] == ']' && bracket) {
            if (phrases != nullptr && !phrases->empty() && phrases->back().begin >= *bracket) {
                phrases->back().begin = *bracket;
                phrases->back().end = text.size();
            }
            bracket.reset();
            continue;
        }
        text += pattern[at];
    }
}

std::string groupedDigits(Count number) {
    return groupedDigits(std::to_string(number));
}

std::string groupedDigits(std::string digits) {
    const std::ptrdiff_t firstDigit = digits.starts_with('-') ? 1 : 0;
    for (std::ptrdiff_t at = std::ssize(digits) - 3; at > firstDigit; at -= 3) {
        digits.insert(at, 1, ',');
    }
    return digits;
}

std::string positionText(Count row, Count column, std::string_view space) {
    return "(" + std::to_string(row) + "," + std::string(space) + std::to_string(column) + ")";
}

Message nameOf(Colour colour) {
    return colour == Colour::Light ? Message::tr("light") : Message::tr("dark");
}

Message joined(Message first, Message second) {
    return Message::tr("%1 %2", "two sentences").with(std::move(first), std::move(second));
}

}  // namespace gw
