#pragma once

#include <QProcessEnvironment>
#include <QString>
#include <chrono>
#include <optional>

#include "trial/trial.h"

namespace gw {

struct Launch {
    Invocation command;  ///< with the path of its program
    QString folder;
    QProcessEnvironment environment;
    QString inputFile;
    QString outputFile;
    QString errorFile;
    int megabytes = 0;       ///< the memory limit, which whoever watches the program enforces
    int stackMegabytes = 0;  ///< 0 leaves it as it is. On Windows it is set when the program is linked.
};

/// A program and all that it starts. They end with this, and with Gridwalk. There is one at a time.
class ProcessFamily {
public:
    struct Exit {
        bool killed = false;
        int code = 0;  ///< the exit code, the signal, or Windows' code for the exception
        QString signalName;
    };
    struct State {
        Resources taken;      ///< so far
        bool asleep = false;  ///< known to want no processor just now
        std::optional<Exit> exit;
    };

    ProcessFamily() = default;
    ~ProcessFamily() { end(); }
    Q_DISABLE_COPY_MOVE(ProcessFamily)

    /// Returns why it did not start.
    std::optional<QString> start(const Launch& launch);
    /// Waits a moment first. Not to be called again once it has given an exit.
    const State& look();
    void end();

private:
    State state_;
#ifdef Q_OS_WIN
    static constexpr std::chrono::milliseconds moment{10};  // a look lists all the computer's processes
    Qt::HANDLE job_ = nullptr;
    Qt::HANDLE leader_ = nullptr;
#else
    static constexpr std::chrono::milliseconds moment{1};
    int leader_ = 0;              // of its process group
    int inheritedMegabytes_ = 0;  // the size of the copy of Gridwalk that turned into the program
#endif
};

}  // namespace gw
