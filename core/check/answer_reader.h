#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/direction.h"
#include "text/text_input.h"

namespace gw {

/// An output as a judge reads it: tokens between white space. A token of moves is never held whole.
class AnswerReader {
public:
    /// Equal letters in a row.
    struct Moves {
        Direction direction;
        int count;
        bool lowerCase;
    };

    explicit AnswerReader(TextInput& input) : input_(input) {}

    /// Goes to the start of the next token, past what is left of one that was begun. False at the end.
    bool seekToken();
    /// The token's first bytes: enough for any word, and for a message. Valid until the next call.
    std::string_view opening();
    void skipToken() { inToken_ = true; }
    /// Whether an empty line lies between the last token, or the start, and this one.
    bool followsEmptyLine() const { return input_.line() - lastTokenLine_ > 1; }

    /// Nothing at the end of the token, or at a character that is no move.
    std::optional<Moves> takeMoves();
    /// What stopped takeMoves(), unless it was the end of the token.
    std::optional<char32_t> strayCharacter();
    /// Takes the token if it is a row or a column as a judge spells it.
    std::optional<int> takeNumber();
    /// Takes the token if it is a cell of a grid: "3", "3/7", or "." or "#" for no visit.
    std::optional<std::vector<int>> takeVisits();

private:
    TextInput& input_;
    bool inToken_ = false;
    Count lastTokenLine_ = 0;
};

bool equalsIgnoringCase(std::string_view token, std::string_view upperCaseWord);

}  // namespace gw
