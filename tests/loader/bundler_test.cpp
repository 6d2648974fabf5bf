// Agreement with clang-offload-bundler, in both directions.

#include "support.hpp"

namespace anysparse::loader::test {
namespace {

struct Input {
    std::string target;
    std::string id;
    std::string file;
};

std::vector<Input> inputs() {
    return {{"gfx1201", amd_id("gfx1201"), "gfx1201.co"},
            {"gfx90a:sramecc+:xnack-", amd_id("gfx90a:sramecc+:xnack-"), "features.co"},
            {"gfx10-3-generic", amd_id("gfx10-3-generic"), "gfx10-3-generic.co"},
            {"sm_80", nvidia_id("sm_80"), "sm_80.ptx"}};
}

class Bundler : public ProgramTest {
protected:
    void succeed(const std::vector<std::string>& command) const {
        const Result result = run(command);
        ASSERT_EQ(result.status, 0) << result.output;
    }

    std::string theirs(const std::string& bundle, const std::string& id) const {
        succeed({BUNDLER, "--unbundle", "--type=o", "--input=" + bundle, "--targets=" + id,
                 "--output=theirs"});
        return get("theirs");
    }

    std::string ours(const std::string& bundle, const std::string& target) const {
        succeed({TOOL, "bundle", "extract", bundle, "--target", target, "-o", "ours"});
        return get("ours");
    }

    void expect_both_read(const std::string& bundle) const {
        for (const Input& input : inputs()) {
            EXPECT_TRUE(theirs(bundle, input.id) == fixture(input.file)) << input.id;
            EXPECT_TRUE(ours(bundle, input.target) == fixture(input.file)) << input.id;
        }
    }

    void bundle_with(const std::string& option, const std::string& version) const {
        std::vector<std::string> command = {"env",
                                            "COMPRESSED_BUNDLE_FORMAT_VERSION=" + version,
                                            BUNDLER,
                                            "--type=o",
                                            option,
                                            "--output=made",
                                            "--input=/dev/null"};
        std::string ids = std::string("--targets=") + host_id;
        for (const Input& input : inputs()) {
            command.push_back("--input=" + fixture_path(input.file));
            ids += ',' + input.id;
        }
        command.push_back(ids);
        succeed(command);
    }

    void pack(const std::string& output) const {
        std::vector<std::string> command = {PACK, output};
        for (const Input& input : inputs())
            command.push_back(input.target + '=' + fixture_path(input.file));
        succeed(command);
    }
};

TEST_F(Bundler, WeReadWhatItWrites) {
    bundle_with("--bundle-align=1", "2");
    expect_both_read("made");
    for (const char* version : {"2", "3"}) {
        bundle_with("--compress", version);
        EXPECT_TRUE(get("made").starts_with("CCOB"));
        expect_both_read("made");
    }
}

TEST_F(Bundler, WeReadWhatTheCompilerWrites) {
    for (const char* name : {"plain.bundle", "compressed.bundle"})
        for (const char* target : {"gfx90a", "gfx1030"})
            EXPECT_TRUE(ours(fixture_path(name), target) ==
                        theirs(fixture_path(name), amd_id(target)));
}

TEST_F(Bundler, ItReadsWhatWeWrite) {
    pack("packed");
    expect_both_read("packed");
    for (const char* format : {"0", "1", "2", "3"}) {
        SCOPED_TRACE(format);
        succeed({TOOL, "bundle", "repack", "packed", "--format", format, "-o", "repacked"});
        expect_both_read("repacked");
    }
}

TEST_F(Bundler, ItReadsWhatWeRepackFromOlderBundlers) {
    put("old", plain_bundle(
                   {{"host-x86_64-unknown-linux", ""}, {"hip-amdgcn-amd-amdhsa-gfx90a", "code"}}));
    succeed({TOOL, "bundle", "repack", "old", "--format", "2", "-o", "repacked"});
    EXPECT_EQ(theirs("repacked", amd_id("gfx90a")), "code");
}

TEST_F(Bundler, OurUncompressedBundleIsTheSameBytes) {
    bundle_with("--bundle-align=4096", "2");
    pack("packed");
    succeed({TOOL, "bundle", "repack", "packed", "--format", "0", "-o", "repacked"});
    EXPECT_TRUE(get("repacked") == get("made"));
}

TEST_F(Bundler, PackingIsReproducibleFormat2Zstd) {
    pack("one");
    pack("another");
    EXPECT_TRUE(get("one") == get("another"));
    EXPECT_EQ(get("one").substr(0, 8), std::string("CCOB\2\0\1\0", 8));
}

TEST_F(Bundler, PackingNamesABadArgumentAndWritesNothing) {
    for (const auto& [argument, cause] : {std::pair{"gfx90a", "expected TARGET=FILE"},
                                          std::pair{"vega=file", "bad target ID 'vega'"},
                                          std::pair{"gfx90a=absent", "cannot read absent"}}) {
        const Result result = run({PACK, "out", argument});
        EXPECT_EQ(result.status, 1);
        EXPECT_TRUE(contains(result.output, cause));
    }
    EXPECT_TRUE(listing().empty());
}

}  // namespace
}  // namespace anysparse::loader::test
