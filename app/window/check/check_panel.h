#pragma once

#include <QStackedWidget>

#include "window/commands/file_commands.h"

namespace gw {

class Evidence;

/// The side of Check: a program to test, or an output to judge.
class CheckPanel final : public QWidget {
    Q_OBJECT

public:
    CheckPanel(const WindowParts& parts, FileCommands& files, Evidence& evidence);

    bool showsOutput() const { return pages_->currentIndex() == 1; }

signals:
    void pageChanged();

private:
    QStackedWidget* pages_;
};

}  // namespace gw
