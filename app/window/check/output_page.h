#pragma once

#include "window/commands/file_commands.h"

namespace gw {

class CodeEdit;

/// Takes an output to judge against the open case or list: typed, pasted or from a file.
class OutputPage final : public QWidget {
public:
    OutputPage(const WindowParts& parts, FileCommands& files);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void judge(const Input& output);
    void showPlaceholder();

    const WindowParts& parts_;
    FileCommands& files_;
    CodeEdit* edit_;
    QString longPaste_;  // kept aside, unshown, until something is typed
};

}  // namespace gw
