#pragma once

#include <QWidget>

#include "window/commands/file_commands.h"

namespace gw {

/// The fields of a robot on its map, in place of those of a board.
class MapForm : public QWidget {
public:
    MapForm(const WindowParts& parts, FileCommands& files);

private:
    QWidget* makeField(const char* name, const Message& title, double Robot::* value, double step);
    QWidget* makeFinishField();
    QWidget* makeMore(FileCommands& files);

    const RobotMap* map() const { return parts_.document.problem().terrain.map(); }
    Robot robot() const { return parts_.document.robotInWaiting().value_or(map()->robot); }
    void refresh();

    const WindowParts& parts_;
    std::vector<std::function<void()>> refreshers_;
};

}  // namespace gw
