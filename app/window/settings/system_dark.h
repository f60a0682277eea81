#pragma once

#include <QObject>
#include <functional>

namespace gw {

/// Where the system has no setting to ask, the application's palette tells: ask before giving it ours.
bool systemAsksForDark();

/// Calls back from the event loop, for as long as `context` lives, whenever that may have changed.
void followSystemDark(QObject& context, const std::function<void()>& changed);

}  // namespace gw
