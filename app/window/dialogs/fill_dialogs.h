#pragma once

#include <QWidget>

#include "document/document.h"

namespace gw {

// Each opens a dialog and returns at once. The board follows the fields; Cancel puts it back.

void askForRandomJoy(Document& document, QWidget* parent);
/// Precondition: mayBlockCells().
void askForScatter(Document& document, QWidget* parent);

}  // namespace gw
