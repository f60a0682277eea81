// A program to be tried: `contestant PROBLEM HABIT [FILE]`. It answers rightly but for its habit, most of
// which show from the first 2 x 3 board on.

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

#include "formats/inputs.h"
#include "support/every_problem.h"
#include "tasks/tasks.h"
#include "text/write.h"

namespace {

/// Long enough for any test, yet a failed test leaves nothing behind for good.
constexpr std::chrono::seconds hang{60};

/// Leaves a child and a grandchild asleep, and returns once all three ids are in the file.
void spawnFamily(const std::string& idFile) {
    std::array<int, 2> ready{};
    if (::pipe(ready.data()) != 0) {
        std::abort();
    }
    const pid_t program = ::getpid();
    if (::fork() == 0) {
        if (const pid_t grandchild = ::fork(); grandchild != 0) {
            std::ofstream(idFile, std::ios::app) << program << ' ' << ::getpid() << ' ' << grandchild << '\n';
        }
        ::close(ready[1]);
        std::this_thread::sleep_for(hang);
        ::_exit(0);
    }
    ::close(ready[1]);
    char unused = 0;
    while (::read(ready[0], &unused, 1) > 0) {
    }
}

void misbehave(std::string_view habit) {
    if (habit == "crashes") {
        std::cerr << std::string(100'000, '.') << "about to fall\n";
        std::signal(SIGSEGV, SIG_DFL);  // past any sanitizer
        std::raise(SIGSEGV);
    } else if (habit == "gives-up") {
        ::_exit(3);
    } else if (habit == "hangs") {
        std::this_thread::sleep_for(hang);
    }
    while (habit == "floods" && std::cout << std::string(4'096, 'R')) {
    }
}

}  // namespace

int main(int count, char** words) try {
    const std::vector<std::string> arguments(words + 1, words + count);
    const std::string& habit = arguments.at(1);
    if (arguments.size() > 2) {
        spawnFamily(arguments[2]);
    }
    std::ostringstream input;
    input << std::cin.rdbuf();
    gw::MemorySource source(input.view());
    const gw::CaseFormat* format = gw::formatNamed(arguments[0]);
    const auto cases = gw::readProblems(*format, source, {.loop = habit == "loops"});
    for (const gw::Problem& problem : *cases) {
        const gw::Board board = problem.board();
        gw::Answer outcome = gw::solve(problem);
        if (board == gw::Board{2, 3}) {
            misbehave(habit);
            if (habit == "keeps-state" && &problem != cases->data()) {
                outcome.found()->walk.truncate(1);
            }
        }
        if (habit == "forgets-strips" && outcome.reasons().size() == 1 &&
            outcome.reasons()[0].kind == gw::ReasonKind::Cut) {
            outcome = gw::Found{*outcome.walk()};
        }
        gw::StringSink answer;
        gw::writeAnswer(questionOf(problem, format), outcome, answer);
        std::cout << answer.text();
    }
    std::cout << (habit == "chatters" ? "done\n" : "");
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
