#pragma once

#include "window/commands/file_commands.h"
#include "window/widgets/card_view.h"

namespace gw {

/// Says where the person is in the course or a lesson, and how to go on. It never gives a verdict.
class LearnCard final : public CardView {
public:
    LearnCard(const WindowParts& parts, FileCommands& files);

private:
    void refresh();
    void introduceCourse();
    void poseQuestion(int step);
    void accompanyLesson(std::optional<int> step);

    const WindowParts& parts_;
    FileCommands& files_;
    Step slide_ = 0;
};

}  // namespace gw
