#pragma once

#include <QWidget>
#include <functional>

#include "window/settings/preferences.h"

namespace gw {

// Each opens the system's dialog in the folder last used, and returns at once.

using PathChosen = std::function<void(const QString& path)>;

void chooseFileToOpen(QWidget* parent, Preferences& preferences, const Message& title, const QString& filter,
                      const PathChosen& chosen);
/// The path always ends in the extension of `suggestedName`.
void chooseFileToSave(QWidget* parent, Preferences& preferences, const Message& title,
                      const QString& suggestedName, const PathChosen& chosen);

/// "robot-4x6".
QString fileStemFor(const Problem& problem);

}  // namespace gw
