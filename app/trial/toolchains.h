#pragma once

#include <QProcessEnvironment>
#include <QString>
#include <optional>

#include "model/message.h"

namespace gw {

/// With the folder of each compiler that is installed in a usual place, but is not on PATH, put first on it.
/// Few installers for Windows put theirs there.
QProcessEnvironment withToolchainsOnPath(QProcessEnvironment environment);

/// The whole path of a program on the environment's PATH, or an empty one.
QString programOnPath(const QString& name, const QProcessEnvironment& environment);

/// How to get a compiler or interpreter that is missing. Nothing for any other program.
std::optional<Message> adviceOnMissing(const QString& program);

}  // namespace gw
