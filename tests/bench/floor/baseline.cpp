#include "baseline.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <memory>
#include <thread>

#include "formats/inputs.h"
#include "problems/robot/robot.h"
#include "support/every_problem.h"
#include "text/write.h"

namespace gw::bench {

std::optional<SolveOptions::Seconds> timeBaseline(std::string program, const Problem& floor,
                                                  SolveOptions::Seconds limit) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> input(std::tmpfile(), std::fclose);
    if (!input || std::fputs(inputText(floor, &floorFormat()).c_str(), input.get()) < 0 ||
        std::fseek(input.get(), 0, SEEK_SET) != 0) {
        return std::nullopt;
    }

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, fileno(input.get()), STDIN_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const std::array<char*, 2> arguments{program.data(), nullptr};
    const std::array<char*, 1> environment{nullptr};
    const auto began = std::chrono::steady_clock::now();
    pid_t child = 0;
    const int error =
        posix_spawn(&child, program.c_str(), &streams, nullptr, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) {
        return std::nullopt;
    }

    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (std::chrono::steady_clock::now() - began >= limit) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return limit;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (status != 0) {
        return std::nullopt;
    }
    return std::chrono::steady_clock::now() - began;
}

}  // namespace gw::bench
