#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace gw {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

struct Finished {
    int exitCode = 0;
    std::string out;
    std::string err;
};

/// Drives the real gridwalk-cli through a shell, as a user does.
class Cli : public testing::Test {
protected:
    void SetUp() override { ASSERT_NE(mkdtemp(folder_.data()), nullptr); }
    void TearDown() override { std::filesystem::remove_all(folder_); }

    /// Runs in an empty folder, where `gw` is the program.
    Finished run(const std::string& script) const {
        std::ofstream(folder_ + "/.script") << "gw() { \"" GRIDWALK_BIN "/gridwalk-cli\" \"$@\"; }\n"
                                            << script;
        const std::string command = "cd '" + folder_ + "' && sh .script </dev/null >.out 2>.err";
        // NOLINTNEXTLINE(bugprone-command-processor,concurrency-mt-unsafe): a shell is the point
        const int status = std::system(command.c_str());
        return {WEXITSTATUS(status), contentOf(".out"), contentOf(".err")};
    }

    /// Expects nothing on standard output.
    void expectExit(const std::string& script, int exitCode, const std::string& message) const {
        const Finished finished = run(script);
        EXPECT_EQ(finished.exitCode, exitCode) << script;
        EXPECT_THAT(finished.err, HasSubstr(message)) << script;
        EXPECT_EQ(finished.out, "") << script;
    }

private:
    std::string contentOf(const std::string& name) const {
        std::ostringstream content;
        content << std::ifstream(folder_ + "/" + name).rdbuf();
        return content.str();
    }

    std::string folder_ = std::filesystem::temp_directory_path() / "gridwalk-cli-XXXXXX";
};

}  // namespace gw
