#pragma once

#include <QPageSize>
#include <QString>
#include <functional>
#include <vector>

#include "exhibit/case_list.h"
#include "exhibit/exhibit.h"
#include "files/files.h"
#include "model/deduction.h"
#include "model/progress.h"
#include "model/result.h"
#include "problems/descriptor.h"

class QPagedPaintDevice;
class QPainter;

namespace gw {

/// Pages of blank boards, or else of their answers, in black and white.
struct Worksheet {
    static constexpr int mostPerPage = 12;
    static constexpr int mostCases = CaseList::mostToEdit;
    static constexpr int longestSide = 40;
    static constexpr int mostInstructionLines = 8;
    static constexpr int longestInstructions = 800;

    Problems cases;
    QString title;         ///< as the user typed it
    QString instructions;  ///< the same; where it is empty, the usual ones
    int perPage = 6;
    QPageSize::PageSizeId paper = usualPaper();
    bool isAnswerKey = false;
    bool isForAClass = false;  ///< even if every case is a puzzle
    /// Of each case where every one is a puzzle with a level, and else empty. graded() fills it in.
    std::vector<Level> levels;
    std::function<void(int index, const Exhibit&)> onCase = [](int, const Exhibit&) {};

    static QPageSize::PageSizeId usualPaper();
    bool isPuzzlePage() const { return !levels.empty() && !isForAClass; }
    int usualPerPage() const { return static_cast<int>(std::min<std::size_t>(cases.size(), 6)); }
    /// An answer has words, so it takes more room.
    int boardsPerPage() const { return isAnswerKey ? std::min(perPage, 6) : perPage; }
    int pageCount() const { return static_cast<int>((cases.size() + boardsPerPage() - 1) / boardsPerPage()); }
};

/// It takes a search for each case.
Worksheet graded(Worksheet sheet, const SolveOptions& options);

/// The rules that its boards need, each once.
QString usualInstructions(const Worksheet& sheet);

std::optional<Error> refusalOf(const Worksheet& sheet);

/// `size` is the whole paper, in the painter's units. A page of answers solves its cases.
void paintWorksheetPage(const Worksheet& sheet, int page, QPainter& painter, QSizeF size,
                        const SolveOptions& options);

/// Onto a printer or a PDF. False where it failed or was cancelled.
bool printWorksheet(const Worksheet& sheet, QPagedPaintDevice& device, const SolveOptions& options);
/// Atomic. The options must have a Progress.
std::optional<Error> exportWorksheet(const Worksheet& sheet, const Destination& destination,
                                     const SolveOptions& options);

}  // namespace gw
