// A program to be tried: `contestant PROBLEM HABIT [FILE]`. It answers rightly but for its habit, most of
// which show from the first 2 x 3 board on.

#include <unistd.h>
#ifdef _WIN32
#include <fcntl.h>
#include <process.h>
#endif

#include <chrono>
#include <csignal>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>
#include <vector>

#include "formats/inputs.h"
#include "support/every_problem.h"
#include "tasks/tasks.h"
#include "text/write.h"

namespace {

/// Long enough for any test, yet a failed test leaves nothing behind for good.
constexpr std::chrono::seconds hang{60};

/// Leaves a child and a grandchild asleep, and returns once all three ids are in the file.
#ifdef _WIN32
void spawnFamily(const std::string& idFile) {
    const auto lines = [&] {
        return std::count(std::istreambuf_iterator(std::ifstream(idFile).rdbuf()), {}, '\n');
    };
    const auto before = lines();
    std::ofstream(idFile, std::ios::app) << ::getpid() << '\n';
    _spawnl(_P_NOWAIT, _pgmptr, "contestant", "child", ('"' + idFile + '"').c_str(), nullptr);
    while (lines() < before + 3) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

/// There is no fork, so the program starts itself again.
void sleepIfDescendant(const std::string& role, const std::string& idFile) {
    if (role == "child" || role == "grandchild") {
        std::ofstream(idFile, std::ios::app) << ::getpid() << '\n';
        if (role == "child") {
            _spawnl(_P_NOWAIT, _pgmptr, "contestant", "grandchild", ('"' + idFile + '"').c_str(), nullptr);
        }
        std::this_thread::sleep_for(hang);
        ::_exit(0);
    }
}
#else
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
#endif

void misbehave(std::string_view habit) {
    if (habit == "crashes") {
        std::cerr << std::string(100'000, '.') << "about to fall\n";
#ifdef _WIN32
        *static_cast<volatile char*>(std::malloc(SIZE_MAX / 2)) = 0;
#else
        std::signal(SIGSEGV, SIG_DFL);  // past any sanitizer
        std::raise(SIGSEGV);
#endif
    } else if (habit == "gives-up") {
        ::_exit(3);
    } else if (habit == "hangs") {
        std::this_thread::sleep_for(hang);
    } else if (habit == "hoards") {
        const std::vector<char> hoard(400U << 20U, 'R');
        std::this_thread::sleep_for(hang);
        std::cout.write(hoard.data(), std::ssize(hoard));
    }
    for (const auto end = std::chrono::steady_clock::now() + hang;
         habit == "spins" && std::chrono::steady_clock::now() < end;) {
    }
    while (habit == "floods" && std::cout << std::string(4'096, 'R')) {
    }
}

}  // namespace

int main(int count, char** words) try {
    const std::vector<std::string> arguments(words + 1, words + count);
    const std::string& habit = arguments.at(1);
#ifdef _WIN32
    sleepIfDescendant(arguments[0], arguments[1]);
    _setmode(STDOUT_FILENO, _O_BINARY);
    _setmode(STDERR_FILENO, _O_BINARY);
#endif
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
        std::string text = answer.text();
        for (std::size_t at = 0; habit == "writes-crlf" && (at = text.find('\n', at)) != std::string::npos;
             at += 2) {
            text.insert(at, 1, '\r');
        }
        std::cout << text;
    }
    std::cout << (habit == "chatters" ? "done\n" : "");
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
