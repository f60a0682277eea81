#pragma once

#include <QJsonObject>

#include "exhibit/deck.h"
#include "export/svg_shapes.h"

namespace gw {

// A case as a web page's script reads it. The types are at the top of resources/page/board.js and rules.js.

/// The rules and the blank board.
QJsonObject questionData(const Problem& problem, SvgShapes& shapes);

/// The verdict, the walk and the lesson.
QJsonObject answerData(const ExhibitPointer& solution, const Deck& deck, SvgShapes& shapes);

/// The sentences of the page itself.
QJsonObject pageWords();

}  // namespace gw
