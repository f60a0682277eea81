#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "document/document.h"
#include "problems/robot/floor/puzzle.h"

namespace gw {

// Each opens a dialog and returns at once. The board follows the fields; Cancel puts it back.

void askForRandomJoy(Document& document, QWidget* parent);

void askForScatter(Document& document, QWidget* parent);

/// Each order has the seed after the last. With `several`, it proposes a set that rises in level.
void askForPuzzles(QWidget* parent, bool several, std::function<void(std::vector<PuzzleOrder>)> ordered);

/// Opens a page of the built-in manual, such as "window.md", in the one manual window.
void showManual(QWidget* parent, const QString& page);

}  // namespace gw
