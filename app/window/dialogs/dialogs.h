#pragma once

#include <QWidget>

#include "document/document.h"

namespace gw {

// Each opens a dialog and returns at once. The board follows the fields; Cancel puts it back.

void askForRandomJoy(Document& document, QWidget* parent);

void askForScatter(Document& document, QWidget* parent);

/// Opens a page of the built-in manual, such as "window.md", in the one manual window.
void showManual(QWidget* parent, const QString& page);

}  // namespace gw
