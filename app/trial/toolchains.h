#pragma once

#include <QProcessEnvironment>
#include <QString>
#include <optional>

#include "model/message.h"

namespace gw {

/// With the folder of each compiler that is installed in a usual place, but is not on PATH, put on it.
/// Few installers for Windows put theirs there. That of `program` comes first, so that it is not mixed with
/// an older one. The others come last, so that their DLLs hide none of the program's.
QProcessEnvironment withToolchainsOnPath(QProcessEnvironment environment, const QString& program);

/// The whole path of a program on the environment's PATH, or an empty one.
QString programOnPath(const QString& name, const QProcessEnvironment& environment);

/// How to get a compiler or interpreter that is missing. Nothing for any other program.
std::optional<Message> adviceOnMissing(const QString& program);

}  // namespace gw
