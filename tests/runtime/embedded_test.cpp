// Every kernel that the host can ask for is in every object that the library embeds.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "loader/code_object.hpp"
#include "runtime/kernel.hpp"

namespace anysparse {
namespace {

std::vector<std::string> symbols_of(const Family& family) {
    std::vector<std::string> symbols;
    for (const auto kernel : family.kernels)
        symbols.push_back(kernel_symbol(*kernel().entry));
    std::ranges::sort(symbols);
    symbols.erase(std::ranges::unique(symbols).begin(), symbols.end());
    return symbols;
}

void check_amd_metadata(const loader::Entry& entry, const std::string& processor) {
    const loader::AmdObject object = loader::read_amd_object(entry.code);
    EXPECT_EQ(object.version, processor.ends_with("generic") ? 6 : 4);
    // Wave32 came with gfx10.
    const unsigned wave_size = processor.starts_with("gfx1") ? 32 : 64;
    for (const loader::AmdKernel& kernel : object.kernels)
        EXPECT_EQ(kernel.wave_size, wave_size) << loader::demangle(kernel.name);
}

/// Checks each object in a bundle, and adds its target to `targets`.
void check_bundle(const Family& family, Family::Embedded bytes, std::set<std::string>& targets) {
    if (bytes.begin == bytes.end) return;
    const loader::Bundle bundle({bytes.begin, bytes.end});
    EXPECT_EQ(bundle.format().version, 2);
    const std::vector<std::string> symbols = symbols_of(family);
    for (const loader::Entry& entry : bundle.entries()) {
        if (!entry.target) continue;
        const loader::Target& target = *entry.target;
        SCOPED_TRACE(entry.id);
        targets.insert(target.str());
        const loader::CodeObject object(entry);
        for (const std::string& symbol : symbols)
            EXPECT_TRUE(object.has_kernel(symbol)) << loader::demangle(symbol);
        EXPECT_EQ(object.kernels().size(), symbols.size());
        if (target.is_amd()) check_amd_metadata(entry, target.processor);
    }
}

TEST(Embedded, EveryTargetHasEveryKernel) {
    std::set<std::string> held;
    std::istringstream list(held_targets);
    for (std::string target; list >> target;)
        held.insert(loader::Target::parse(target).str());
    if (held.empty()) GTEST_SKIP() << "the build has no GPU target";

    ASSERT_FALSE(families().empty());
    for (const Family* family : families()) {
        SCOPED_TRACE(family->name);
        EXPECT_FALSE(family->kernels.empty());
        std::set<std::string> targets;
        check_bundle(*family, family->amd, targets);
        check_bundle(*family, family->nvidia, targets);
        EXPECT_EQ(targets, held);
    }
}

}  // namespace
}  // namespace anysparse
