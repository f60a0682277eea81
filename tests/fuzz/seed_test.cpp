#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "model/random.h"
#include "text_fuzzer.h"

namespace gw::test {
namespace {

TEST(FuzzSeeds, KeepEveryPromiseWholeCutOffAndWithAByteChanged) {
    int seeds = 0;
    for (const auto& entry : std::filesystem::directory_iterator(GRIDWALK_SEEDS)) {
        ++seeds;
        std::ostringstream content;
        content << std::ifstream(entry.path(), std::ios::binary).rdbuf();
        const std::string seed = content.str();
        Random random(seed.size());
        for (std::size_t length = 1; length <= seed.size(); ++length) {
            EXPECT_EQ(brokenPromise(seed.substr(0, length)), std::nullopt) << entry << " cut at " << length;
            std::string changed = seed;
            changed[length - 1] = static_cast<char>(random.between(0, 255));
            EXPECT_EQ(brokenPromise(changed), std::nullopt) << changed;
        }
    }
    EXPECT_GT(seeds, 0);
}

}  // namespace
}  // namespace gw::test
