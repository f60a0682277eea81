#include "search_bench.h"

#include <unistd.h>

#include <fstream>

namespace gw::bench {
namespace {

int runAll(const std::vector<std::string>& arguments) {
    Setup setup{std::filesystem::temp_directory_path() / ("gridwalk-bench-" + std::to_string(getpid()))};
    for (std::size_t index = 0; index < arguments.size(); index += 2) {
        if (arguments[index] == "--maps") {
            setup.maps = arguments.at(index + 1);
        } else if (arguments[index] == "--routes") {
            setup.routes = arguments.at(index + 1);
        } else if (arguments[index] == "--ggcount") {
            setup.ggcount = arguments.at(index + 1);
        } else if (arguments[index] == "--lkh") {
            setup.lkh = arguments.at(index + 1);
        } else if (arguments[index] == "--ddpaths") {
            setup.ddpaths = arguments.at(index + 1);
        } else {
            throw std::invalid_argument(
                "usage: search_bench [--maps FOLDER] [--routes FOLDER] [--lkh EXECUTABLE] [--ddpaths "
                "EXECUTABLE] [--ggcount EXECUTABLE]");
        }
    }
    std::filesystem::create_directory(setup.scratch);
    Table table;
    measureCounts(setup, table);
    measureGoals(setup, table);
    std::filesystem::remove_all(setup.scratch);
    return table.allMet() ? 0 : 1;
}

}  // namespace

std::pair<Cost, std::string> Setup::run(const std::vector<std::string>& arguments) const {
    const Cost cost = timeOnce({arguments}, scratch / "output");
    std::ostringstream text;
    text << std::ifstream(scratch / "output").rdbuf();
    return {cost, text.str()};
}

Count numberAfter(const std::string& label, const std::string& text) {
    const std::size_t place = text.rfind(label);
    if (place == std::string::npos) {
        throw std::runtime_error("no " + label + " in the output");
    }
    return std::stoll(text.substr(place + label.size()));
}

}  // namespace gw::bench

int main(int count, char** arguments) {
    try {
        return gw::bench::runAll({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        std::cerr << "search_bench: " << error.what() << '\n';
        return 2;
    }
}
