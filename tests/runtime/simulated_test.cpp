// The whole library on simulated AMD machines.

#include "runtime/programs.hpp"

namespace anysparse::test {
namespace {

class Simulated : public Programs {
protected:
    void simulate(const std::string& devices) {
        set("LD_LIBRARY_PATH", SIMULATOR);
        set("ANYSPARSE_SIMULATED_DEVICES", devices);
    }
};

// The simulator reports any bundle that it is given, unless it plays the stale cache.
TEST_F(Simulated, KernelsResolveWhateverComgrDoesWithBundles) {
    simulate("gfx1201");
    set("ANYSPARSE_SIMULATED_LEAK_CHECK", "1");
    for (const char* stale : {"", "1"}) {
        set("ANYSPARSE_SIMULATED_STALE_CACHE", stale);
        const Result result = user("once");
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.output, "gfx1201 210000\n");
    }
}

TEST_F(Simulated, TwoDifferentGpusServeTwoThreads) {
    simulate("gfx1201,gfx1036");
    const std::string big = "gfx1201 210000\n", small = "gfx1036 210000\n";
    const Result result = user("two-threads");
    EXPECT_EQ(result.status, 0);
    ASSERT_EQ(result.output.size(), 4 * big.size()) << result.output;
    for (const std::size_t start : {std::size_t{0}, 2 * big.size()}) {
        const std::string round = result.output.substr(start, 2 * big.size());
        EXPECT_TRUE(round == big + small || round == small + big) << round;
    }
}

TEST_F(Simulated, AGpuThatTheBuildLacksIsAnArchMismatch) {
    simulate("gfx803:xnack-,gfx1201");
    expect(user("once"), 1,
           {"rocsparse_status_arch_mismatch", "(gfx803:xnack-): this build holds ", "gfx1201",
            "./rmake.py -a gfx803 "});
    expect(doctor(), 1,
           {"device 0: unusable", "Problem: hip device 0: ", "-a gfx803 ",
            "device 1: Simulated gfx1201"});
}

TEST_F(Simulated, ARuntimeThatRefusesAllCodeIsToldFromAMissingTarget) {
    simulate("gfx1036");
    set("ANYSPARSE_SIMULATED_REFUSED_TARGET", "gfx10-3-generic");
    expect(user("once"), 1,
           {"rocsparse_status_arch_mismatch", "hipErrorNoBinaryForGpu (209); update the runtime ",
            ", or rebuild with ./rmake.py -a gfx1036 "});
    expect(doctor(), 1, {"failed: see below", "Install a runtime, and on AMD a comgr"});
}

TEST_F(Simulated, Lifetimes) {
    simulate("gfx1201");
    expect_clean_lifetimes("gfx1201");
}

TEST_F(Simulated, TheDoctorShowsEachDevicesEntry) {
    simulate("gfx1201,gfx1036");
    const std::string entry = "hipv4-amdgcn-amd-amdhsa--";
    expect(doctor(), 0,
           {"hip: ready", std::string(SIMULATOR) + "/libamdhip64.so.7",
            "device 1: Simulated gfx1036 (gfx1036)",
            " resolved from " + entry + "gfx1201\n    test run      right result",
            " resolved from " + entry + "gfx10-3-generic\n", "No problems found"});
    expect(doctor_json(), 0,
           {R"("healthy": true)", R"("default_backend": "hip")", R"("id": ")" + entry + "gfx1201"});
}

}  // namespace
}  // namespace anysparse::test
