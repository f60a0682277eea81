#pragma once

#include <QWidget>
#include <functional>

#include "window/settings/preferences.h"

namespace gw {

// Each opens the system's dialog in the folder last used, and returns at once.

using PathChosen = std::function<void(const QString& path)>;

void chooseFileToOpen(QWidget* parent, Preferences& preferences, const Message& title, const QString& filter,
                      const PathChosen& chosen);
/// The path gets the extension of `suggestedName`, unless it has that or `isComplete` says so.
void chooseFileToSave(QWidget* parent, Preferences& preferences, const Message& title,
                      const QString& suggestedName, const PathChosen& chosen,
                      bool (*isComplete)(const QString& path) = nullptr);

/// "robot-4x6".
QString fileStemFor(const Problem& problem);

}  // namespace gw
