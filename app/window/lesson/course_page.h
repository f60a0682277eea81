#pragma once

#include <QWidget>

#include "window/commands/file_commands.h"

namespace gw {

/// Opens that step's question, for the person to try.
void tryCourseStep(int step, const WindowParts& parts, FileCommands& files);

/// Whether its lesson has been followed to the end.
bool isLearnt(int step, const Preferences& preferences);
void markLearnt(int step, Preferences& preferences);

/// The steps of the course, each with a picture of its question.
class CoursePage final : public QWidget {
public:
    CoursePage(const WindowParts& parts, FileCommands& files);

protected:
    void focusInEvent(QFocusEvent* event) override;
};

}  // namespace gw
