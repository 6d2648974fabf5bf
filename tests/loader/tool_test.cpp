#include "support.hpp"

#include <regex>

namespace anysparse::loader::test {
namespace {

using Words = std::vector<std::string>;

class Tool : public ProgramTest {
protected:
    void SetUp() override {
        ProgramTest::SetUp();
        put("in", framed(plain_bundle(members_), {3, Method::zlib}));
    }

    /// Runs `anysparse bundle`, expects `status`, and returns what it printed.
    std::string bundle(Words words, int status = 0) const {
        words.insert(words.begin(), {TOOL, "bundle"});
        const Result result = run(words);
        EXPECT_EQ(result.status, status) << result.output;
        return result.output;
    }

    /// Whether the command fails for `cause` and leaves the directory's names as they were.
    testing::AssertionResult fails(const Words& words, const std::string& cause) const {
        const Words before = listing();
        const std::string output = bundle(words, 1);
        EXPECT_EQ(listing(), before);
        return contains(output, cause);
    }

    const Members members_ = {{host_id, ""},
                              {amd_id("gfx90a"), fixture("gfx90a.co")},
                              {amd_id("gfx10-3-generic"), fixture("gfx10-3-generic.co")},
                              {nvidia_id("sm_80"), fixture("sm_80.ptx")}};
};

TEST_F(Tool, HasHelpAVersionAndAStatusForBadUsage) {
    EXPECT_TRUE(contains(bundle({"--help"}), "repack"));
    EXPECT_TRUE(run({TOOL, "--version"}).output.starts_with("anysparse "));
    bundle({}, 2);
    bundle({"list"}, 2);
    bundle({"extract", "in", "-o", "out"}, 2);
    bundle({"extract", "in", "--target", "gfx90a", "--target", "sm_80", "-o", "out"}, 2);
    bundle({"extract", "in", "--target", "gfx90a", "--bundle", "-1", "-o", "out"}, 2);
    bundle({"repack", "in", "--format", "4", "-o", "out"}, 2);
}

TEST_F(Tool, ListsEntries) {
    put("small", plain_bundle({{host_id, ""}, {amd_id("gfx90a"), "code"}}));
    EXPECT_EQ(bundle({"list", "small"}), "bundle 0 at offset 0: uncompressed, 145 bytes\n"
                                         "           0  host-x86_64-unknown-linux-gnu-\n"
                                         "           4  hipv4-amdgcn-amd-amdhsa--gfx90a\n");
    EXPECT_TRUE(contains(bundle({"list", "in"}), "format 3, zlib"));
}

TEST_F(Tool, ChecksBundlesAndLibraries) {
    EXPECT_EQ(bundle({"check", "in"}), "ok: 1 bundle, 3 code objects, 6 kernels\n");
    EXPECT_EQ(bundle({"check", fixture_path("library.so")}),
              "ok: 2 bundles, 4 code objects, 8 kernels\n");
}

testing::AssertionResult has_line(const std::string& text, const std::string& pattern) {
    if (std::regex_search(text, std::regex('\n' + pattern + '\n')))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no line matches " << pattern << " in\n" << text;
}

TEST_F(Tool, ShowsTheResourcesOfAmdKernels) {
    const std::string report = bundle({"kernels", "in"});
    for (const std::string target : {"gfx90a", "gfx10-3-generic"}) {
        EXPECT_TRUE(has_line(report, target + " +[1-9] +256 +0 +0 +0  void scale<float>.*"));
        EXPECT_TRUE(has_line(report, target + " +41 +0 +4.. +0 +0  spill"));
    }
    EXPECT_FALSE(contains(report, "sm_80"));
}

TEST_F(Tool, ShowsSpillsAndRefusesDamagedMetadata) {
    const std::string object = fixture("gfx90a.co");
    const auto after = [&](const std::string& key) { return object.rfind(key) + key.size(); };
    const auto store = [&](const std::string& code) {
        put("changed", plain_bundle({{amd_id("gfx90a"), code}}));
    };
    // In MessagePack, a byte under 128 stands for itself.
    store(patched(patched(object, after(".vgpr_spill_count"), 1, 7), after(".sgpr_spill_count"), 1,
                  9));
    EXPECT_TRUE(has_line(bundle({"kernels", "changed"}), "gfx90a +41 +0 +4.. +7 +9  spill"));

    const std::size_t kernels = after("amdhsa.kernels");
    store(patched(object, kernels, 1, 0xc1));  // the one byte that means nothing
    EXPECT_TRUE(fails({"kernels", "changed"}, "metadata is damaged"));
    store(std::string(object).replace(kernels, 100, 100, '\x91'));  // arrays of one array
    EXPECT_TRUE(fails({"kernels", "changed"}, "metadata is nested too deeply"));
    store(patched(object, object.find(std::string("AMDGPU\0", 7)), 1, 'X'));
    EXPECT_TRUE(fails({"kernels", "changed"}, "has no metadata"));
}

TEST_F(Tool, ShowsTheResourcesOfCubins) {
    if (!std::filesystem::exists(fixture_path("sm_90.cubin"))) GTEST_SKIP() << "needs ptxas";
    const std::string cubin = fixture("sm_90.cubin");
    put("cubin", plain_bundle({{nvidia_id("sm_90"), cubin}}));
    const std::string report = bundle({"kernels", "cubin"});
    EXPECT_TRUE(has_line(report, "sm_90 +[1-9].? +1280 +0 +- +-  void scale<float>.*"));
    EXPECT_TRUE(has_line(report, "sm_90 +[1-9].? +\\d+ +400 +- +-  spill"));

    const std::size_t register_count = cubin.find(std::string("\x04\x2f\x08\0", 4));
    put("bad", plain_bundle({{nvidia_id("sm_90"), patched(cubin, register_count + 4, 4, 9999)}}));
    EXPECT_TRUE(fails({"kernels", "bad"}, "symbol does not exist"));
}

TEST_F(Tool, ReadsOurOwnSection) {
    std::string run_of_two = get("in");
    run_of_two.append(16 - run_of_two.size() % 16, '\0');
    put("section", run_of_two + get("in"));
    ASSERT_EQ(run({OBJCOPY, "--add-section", ".anysparse_fatbin=section", PACK, "host"}).status, 0);
    EXPECT_EQ(bundle({"check", "host"}), "ok: 2 bundles, 6 code objects, 12 kernels\n");
}

TEST_F(Tool, CheckReportsEveryBadObject) {
    put("bad", plain_bundle({{amd_id("gfx90a"), fixture("unresolved.co")},
                             {amd_id("gfx942"), fixture("gfx1201.co")},
                             {amd_id("gfx1030"), fixture("gfx1030.co")},
                             {"hip-spirv64-amd-amdhsa--amdgcnspirv", "spirv"}}));
    const std::string output = bundle({"check", "bad"}, 1);
    for (const char* part :
         {"missing(int)", "built for gfx1201", "amdgcnspirv: not checked", "2 of 3 code objects"})
        EXPECT_TRUE(contains(output, part));
}

TEST_F(Tool, NamesWhatIsWrongWithAnInput) {
    put("empty", "");
    put("damaged", patched(get("in"), 24, 8, 0));
    EXPECT_TRUE(fails({"list", "absent"}, "cannot read absent: No such file"));
    EXPECT_TRUE(fails({"list", "."}, "not a regular file"));
    EXPECT_TRUE(fails({"list", "empty"}, "neither an offload bundle nor an ELF file"));
    EXPECT_TRUE(fails({"check", "damaged"}, "do not match the hash"));
}

TEST_F(Tool, ExtractsWhatADeviceWouldLoad) {
    for (const auto& [target, file] : Members{{"gfx90a:sramecc+:xnack-", "gfx90a.co"},
                                              {amd_id("gfx90a"), "gfx90a.co"},
                                              {"gfx1036", "gfx10-3-generic.co"},
                                              {"sm_90", "sm_80.ptx"}}) {
        bundle({"extract", "--target", target, "in", "-o", "out"});
        EXPECT_TRUE(get("out") == fixture(file)) << target;
    }
    EXPECT_TRUE(fails({"extract", "in", "--target", "gfx1201", "-o", "none"},
                      "no entry runs on gfx1201; found gfx90a, gfx10-3-generic, sm_80"));
}

TEST_F(Tool, ExtractsSeveralBundlesToADirectoryOrOneToAFile) {
    put("run", get("in") + plain_bundle({}) + plain_bundle({{amd_id("gfx90a"), "last"}}));
    EXPECT_TRUE(contains(bundle({"extract", "run", "--target", "gfx90a", "-o", "all/"}),
                         "nothing for gfx90a"));
    EXPECT_EQ(listing("all"), (Words{"0.co", "2.co"}));
    EXPECT_EQ(get("all/2.co"), "last");
    EXPECT_TRUE(fails({"extract", "run", "--target", "sm_80", "-o", "all"}, "not empty"));
    bundle({"extract", "run", "--target", "gfx90a", "--bundle", "2", "-o", "one"});
    EXPECT_EQ(get("one"), "last");
    EXPECT_TRUE(fails({"extract", "run", "--target", "gfx90a", "--bundle", "3", "-o", "none"},
                      "no bundle 3"));
}

TEST_F(Tool, RepacksTheChosenTargets) {
    bundle(
        {"repack", "in", "--format", "2", "--target", "sm_90", "gfx1030", "gfx1036", "-o", "out"});
    const Bundle repacked(as_bytes(get("out")));
    EXPECT_EQ(repacked.format().str(), "format 2, zstd");
    EXPECT_TRUE(members_of(repacked) == (Members{members_[0], members_[2], members_[3]}));
    EXPECT_TRUE(fails({"repack", "in", "--format", "2", "--target", "gfx942", "-o", "none"},
                      "no entry runs on gfx942"));
}

TEST_F(Tool, RepacksOnlyOneBareBundle) {
    put("two", get("in") + get("in"));
    EXPECT_TRUE(fails({"repack", "two", "--format", "0", "-o", "out"}, "has more"));
    EXPECT_TRUE(fails({"repack", fixture_path("library.so"), "--format", "0", "-o", "out"}, "ELF"));
}

TEST_F(Tool, NeverWritesOverItsInput) {
    const std::string before = get("in");
    std::filesystem::create_symlink("in", path("soft"));
    std::filesystem::create_hard_link(path("in"), path("hard"));
    for (const char* output : {"in", "./in", "soft", "hard", "absent/../in", "in/"}) {
        SCOPED_TRACE(output);
        bundle({"extract", "in", "--target", "gfx90a", "-o", output}, 1);
        bundle({"repack", "in", "--format", "0", "-o", output}, 1);
        ASSERT_TRUE(get("in") == before);
    }
    EXPECT_TRUE(fails({"repack", "soft", "--format", "0", "-o", "in"}, "is the input file"));
}

TEST_F(Tool, LeavesNoHalfOutput) {
    put("out", "earlier");
    put("late_damage", get("in") + "junk");
    EXPECT_TRUE(fails({"extract", "late_damage", "--target", "gfx90a", "-o", "out"}, "bundle 1"));
    EXPECT_TRUE(fails({"repack", "in", "--format", "0", "-o", "absent/out"}, "cannot write"));
    // A limit on file size stands in for a full disk.
    const Result full = run({"sh", "-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh", TOOL,
                             "bundle", "repack", "in", "--format", "0", "-o", "out"});
    EXPECT_EQ(full.status, 1);
    EXPECT_TRUE(contains(full.output, "File too large"));
    EXPECT_EQ(get("out"), "earlier");
    EXPECT_EQ(listing(), (Words{"in", "late_damage", "out"}));
}

TEST_F(Tool, DoesNotReplaceWhatIsNotAFile) {
    ASSERT_EQ(run({"mkfifo", "pipe"}).status, 0);
    EXPECT_TRUE(fails({"repack", "in", "--format", "0", "-o", "pipe"}, "not a regular file"));
    EXPECT_TRUE(fails({"list", "pipe"}, "not a regular file"));
}

}  // namespace
}  // namespace anysparse::loader::test
