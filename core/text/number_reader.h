#pragma once

#include <optional>
#include <span>
#include <string>

#include "model/grid.h"
#include "text/text_input.h"

namespace gw {

/// A stream of whole numbers, as a judge's input is. What is no number fails the input.
class NumberReader {
public:
    explicit NumberReader(TextInput& input) : input_(input) {}

    /// Goes to the next line with data, past blank lines and the title. False at the end.
    /// Precondition: the current line has been read out.
    bool nextLine();
    /// Nothing at the end of the line.
    std::optional<Count> nextOnLine();
    /// Nothing at the end of the text.
    std::optional<Count> next();
    /// Takes as many numbers from this line as the fast path can, which may be none.
    std::size_t nextPlain(std::span<Joy> values);

    /// The last line that held data.
    Count line() const { return line_; }
    /// For a text in which nextLine() found nothing. `expected` is a whole sentence.
    Error noNumbers(const Message& expected) const;

private:
    /// Whether there was a comma or a semicolon.
    bool skipSeparators();
    std::string takeWord();

    TextInput& input_;
    Count line_ = 0;
};

/// Moves the line into the input's titles, unless it is only wrapping.
void skipTitle(TextInput& input);

}  // namespace gw
