#pragma once

#include <QWidget>

namespace gw {

/// Opens a page of the built-in manual, such as "window.md", in the one manual window.
void showManual(QWidget* parent, const QString& page);

}  // namespace gw
