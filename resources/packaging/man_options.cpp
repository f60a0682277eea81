// Prints the OPTIONS of a man page from the table of options: man_options gridwalk|gridwalk-cli

#include <iostream>
#include <string>
#include <string_view>

#include "formats/options.h"

namespace {

std::string inRoff(std::string_view text) {
    std::string roff = "\\&";
    for (const char letter : text) {
        roff += letter == '-' ? "\\-" : std::string(1, letter);
    }
    return roff;
}

}  // namespace

int main(int argc, char** argv) {
    const bool isWindow = argc == 2 && std::string_view(argv[1]) == "gridwalk";
    for (const gw::Option& option : gw::optionTable) {
        std::string commands;
        for (const gw::CommandRow& command : gw::commandTable) {
            if ((option.takers & command.taker) != 0) {
                commands += (commands.empty() ? "For " : ", ") + std::string(command.name);
            }
        }
        if (isWindow ? (option.takers & gw::by::window) != 0 : !commands.empty()) {
            std::cout << ".TP\n.B " << inRoff(usageOf(option)) << '\n' << inRoff(meaningOf(option)) << '\n';
            std::cout << (isWindow || option.takers == gw::by::all ? "" : commands + ".\n");
        }
    }
}
