#pragma once

#include <functional>
#include <span>

#include "model/lesson.h"
#include "problems/shared/frame.h"

namespace gw {

enum class PieceKind : std::uint8_t {
    Sweep,
    WayHome,
    Zigzag,
    Hairpin,
    Peel,
    PeelBack,  ///< peeled from the end, so its moves run against the walk
    Detour,    ///< round a band, in place of one move beside it
    Resumed,   ///< the rest of a piece that a detour left
};

/// One step of a construction, as the construction itself reports it.
struct Piece {
    PieceKind kind = PieceKind::Sweep;
    CellRect rect;
    bool runsAlongRows = true;
    Walk moves;
};

/// Where a construction reports its pieces. The one without a list ignores them, at no cost.
class Notes {
public:
    Notes() = default;
    explicit Notes(std::vector<Piece>& pieces) : pieces_(&pieces) {}

    /// The moves of `walk` since step `first` cover `frame`. A peel that goes on from the last is joined to
    /// it.
    void add(PieceKind kind, const Frame& frame, const Walk& walk, Step first) const {
        if (pieces_ != nullptr && frame.rows > 0) {
            keep({kind, frame.rect(), rowDelta(frame.right) == 0, walk.between(first, walk.moveCount())});
        }
    }

private:
    void keep(Piece piece) const;

    std::vector<Piece>* pieces_ = nullptr;
};

/// "[4 rows]" or "[4 columns]": the lines that the piece runs along.
Message linesOf(const Piece& piece);

/// Passes over letters that name a move, the start or the end, or look like a digit.
char letterOfPiece(int number);

/// The pieces as `walk` meets them, each with its moves up to the first cell of the next. They must tile the
/// board.
std::vector<Piece> inOrderWalked(std::span<const Piece> pieces, const Walk& walk);

/// For a piece that is one line, or lines walked to and fro.
Slide describeLines(const Piece& piece);

/// A slide for each piece, with its moves written short. `describe` gives the title and the text.
Lesson slidesOfPieces(std::span<const Piece> pieces, const std::function<Slide(const Piece&)>& describe);

}  // namespace gw
