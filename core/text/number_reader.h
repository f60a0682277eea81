#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "model/grid.h"
#include "text/text_input.h"

namespace gw {

/// Whole numbers, line by line, in every spelling that people bring. What is no number fails the input.
class NumberReader {
public:
    /// What has been read of the current line.
    struct LineShape {
        Count numbers = 0;
        Count commasBetween = 0;
        bool hasBorders = false;     ///< a comma, a semicolon or a tab stands between two numbers
        Count numbersBeforeGap = 0;  ///< before the first empty cell between two numbers; 0 with none
        /// Equal for two lines that have empty cells in the same places.
        std::uint64_t emptyCellsHash = 0;
    };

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
    const LineShape& shape() const { return shape_; }
    /// For a text in which nextLine() found nothing. `expected` is a whole sentence.
    Error noNumbers(const Message& expected) const;

private:
    void skipSeparators();
    bool atTitle();
    void skipTitle();
    void refuseRowTakenForTitle();
    std::optional<Count> takeNumber();
    void countNumber();
    std::string takeWord();
    std::optional<Count> valueOf(std::string_view word);

    TextInput& input_;
    Count line_ = 0;
    LineShape shape_;
    // Since the last number or line end.
    Count commas_ = 0;
    Count semicolons_ = 0;
    Count tabs_ = 0;
    Count titleLines_ = 0;
    // The last line of the title.
    std::string title_;
    Count titleLine_ = 0;
};

}  // namespace gw
