#pragma once

#include "problems/case_format.h"

namespace gw {

/// Every free cell once, by straight moves, with any ends.
const ProblemKind& robotKind();

/// On a plain board.
inline Problem robotOn(Board board, const Ends& ends) {
    return {Terrain(board), ends};
}

// Its three formats: a start, a start and an end, and a drawing that can hold any case.
const CaseFormat& robotFormat();
const CaseFormat& routeFormat();
const CaseFormat& floorFormat();

std::vector<Shelf> robotExamples();

}  // namespace gw
