#include <gridwalk/gridwalk.h>

#include <iostream>

int main() {
    for (const gridwalk::Solution& solution : gridwalk::solve("robot", "2\n1 4 1 4\n3 3 1 2\n")) {
        const bool solved = solution.verdict() == gridwalk::Verdict::Solved;
        std::cout << (solved ? solution.output() : "No walk: " + solution.reasons().front() + "\n");
    }
}
