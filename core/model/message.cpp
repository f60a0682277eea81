#include "model/message.h"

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

Message Message::argumentOf(Count number) {
    Message message;
    message.kind_ = Kind::Number;
    message.number_ = number;
    return message;
}

Message Message::argumentOf(Cell cell) {
    Message message;
    message.kind_ = Kind::Position;
    message.cell_ = cell;
    return message;
}

std::string Message::render(const Style& style) const {
    switch (kind_) {
    case Kind::Template:
        return fill(style.translate ? style.translate(source_, meaning_) : source_, style);
    case Kind::Number:
        return groupedDigits(number_);
    case Kind::Position:
        return positionText(cell_.row, cell_.column, style.cellSpace);
    case Kind::Verbatim:
        break;
    }
    return text_;
}

std::string Message::fill(std::string_view pattern, const Style& style) const {
    std::string text;
    Count lastNumber = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '%' && at + 1 < pattern.size()) {
            if (const int index = pattern[at + 1] - '1'; index >= 0 && index < std::ssize(arguments_)) {
                const Message& argument = arguments_[index];
                lastNumber = argument.kind_ == Kind::Number ? argument.number_ : lastNumber;
                text += argument.render(style);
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
        }
        text += pattern[at];
    }
    return text;
}

std::string groupedDigits(Count number) {
    std::string digits = std::to_string(number);
    const std::ptrdiff_t firstDigit = number < 0 ? 1 : 0;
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

}  // namespace gw
