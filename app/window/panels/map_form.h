#pragma once

#include <QPointer>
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
    void take(const Robot& robot);
    void refresh();

    const WindowParts& parts_;
    std::vector<std::function<void()>> refreshers_;
    /// The task that lays a new grid, and the robot that it is for.
    QPointer<QWidget> laying_;
    std::optional<Robot> wanted_;
};

}  // namespace gw
