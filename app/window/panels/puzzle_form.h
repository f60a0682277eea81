#pragma once

class QWidget;

namespace gw {

class FileCommands;
struct WindowParts;

/// The kind, the size and the level of the next puzzle, and the button that makes it.
QWidget* makePuzzleForm(const WindowParts& parts, FileCommands& files);

}  // namespace gw
