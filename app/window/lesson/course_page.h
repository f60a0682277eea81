#pragma once

#include <QWidget>

#include "window/commands/file_commands.h"

namespace gw {

/// Opens that step's question, for the person to try.
void tryCourseStep(int step, const WindowParts& parts, FileCommands& files);

/// The steps of the course, each with a picture of its question.
class CoursePage final : public QWidget {
public:
    CoursePage(const WindowParts& parts, FileCommands& files);

protected:
    void focusInEvent(QFocusEvent* event) override;
};

}  // namespace gw
