// A contestant's roller coaster with the classic fault: it skips the cheapest cell of either colour.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::vector<int> joy(rows * columns);
    for (int& value : joy) {
        std::cin >> value;
    }
    std::string moves;
    if (rows % 2 == 1) {
        for (int row = 0; row < rows; ++row) {
            moves += std::string(columns - 1, row % 2 == 0 ? 'R' : 'L') + 'D';
        }
    } else if (columns % 2 == 1) {
        for (int column = 0; column < columns; ++column) {
            moves += std::string(rows - 1, column % 2 == 0 ? 'D' : 'U') + 'R';
        }
    } else {
        const auto skipped = static_cast<int>(std::min_element(joy.begin() + 1, joy.end() - 1) - joy.begin());
        const int pairTop = skipped / columns / 2 * 2;
        for (int row = 0; row < rows; ++row) {
            if (row != pairTop) {
                moves += std::string(columns - 1, (row % 2 == 0) == (row < pairTop) ? 'R' : 'L') + 'D';
                continue;
            }
            for (int column = 0, turns = 0; column < columns; ++column) {
                if (column != skipped % columns) {
                    moves += turns++ % 2 == 0 ? 'D' : 'U';
                }
                moves += column + 1 < columns ? 'R' : 'D';
            }
            ++row;
        }
    }
    moves.pop_back();
    std::cout << moves << '\n';
}
