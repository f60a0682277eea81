#include "lesson/written_moves.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

namespace gw {
namespace {

/// In English, counting the title and the written moves.
constexpr int mostWordsOnASlide = 45;

int wordsIn(const Message& message) {
    return static_cast<int>(std::ranges::count(message.english(), ' ')) + 1;
}

std::vector<Message> keyTo(const std::string& moves) {
    const auto holds = [&](const char* sign) { return moves.find(sign) != std::string::npos; };
    std::vector key{Message::tr("U up, D down, L left, R right; R×5 means R five times.")};
    if (holds("(")) {
        key.push_back(Message::tr("Brackets repeat as a whole."));
    }
    if (std::ranges::any_of(std::array{"↖", "↗", "↙", "↘"}, holds)) {
        key.push_back(Message::tr("An arrow is a diagonal move."));
    }
    return key;
}

bool hasSaid(const Lesson& lesson, const Message& sentence) {
    return std::ranges::any_of(lesson, [english = sentence.english()](const Slide& slide) {
        return std::ranges::count(slide.text, english, &Message::english) > 0;
    });
}

}  // namespace

bool addWrittenMoves(Lesson& lesson, const Message& line) {
    std::vector<Message> text = lesson.back().text;
    text.push_back(line);
    for (Message& sentence : keyTo(line.english())) {
        if (!hasSaid(lesson, sentence)) {
            text.push_back(std::move(sentence));
        }
    }
    int words = wordsIn(lesson.back().title);
    for (const Message& paragraph : text) {
        words += wordsIn(paragraph);
    }
    if (words <= mostWordsOnASlide) {
        lesson.back().text = std::move(text);
    }
    return words <= mostWordsOnASlide;
}

}  // namespace gw
