#pragma once

#include <utility>
#include <vector>

#include "check/findings.h"

namespace gw::findings {

inline Finding wrong(Message headline, Message sentence, std::vector<Mark> marks = {}) {
    return {Grade::WrongAnswer, std::move(headline), {std::move(sentence)}, std::move(marks)};
}

inline Finding right(Message sentence) {
    return {Grade::Accepted, Message::tr("Right answer"), {std::move(sentence)}};
}

inline Mark ringed(Cell cell, Message label) {
    return {MarkStyle::Culprit, {CellRect::of(cell)}, std::move(label)};
}

}  // namespace gw::findings
