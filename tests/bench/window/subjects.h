#pragma once

#include <functional>
#include <string>
#include <vector>

#include "document/document_state.h"

namespace gw::bench {

struct Subject {
    std::string name;
    std::function<DocumentState()> make;
};

/// Every problem, from 4 × 6 to its largest size.
std::vector<Subject> solvedSubjects();

/// A right answer for the robot on 1,000 × 1,000 that turns at nearly every cell, read as pasted text.
Subject pastedZigzag();

}  // namespace gw::bench
