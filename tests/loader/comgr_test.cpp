// What a real comgr makes of bundles, and of the objects that the loader takes out of them.
// ANYSPARSE_TEST_COMGR names a library to use instead of the installed one.

#include "support.hpp"

#include "loader/code_object.hpp"
#include "loader/select.hpp"
#include "tool/comgr_probe.hpp"

#include <algorithm>
#include <cstdio>

namespace anysparse::loader::test {
namespace {

using tool::Comgr;
using tool::Outcome;

class RealComgr : public testing::Test {
protected:
    void SetUp() override {
        if (const char* chosen = std::getenv("ANYSPARSE_TEST_COMGR")) {
            comgr_ = std::make_unique<Comgr>(chosen);
            return;
        }
        try {
            comgr_ = std::make_unique<Comgr>(Comgr::open_installed());
        } catch (const std::runtime_error& error) {
            GTEST_SKIP() << error.what();
        }
    }

    /// Expects comgr to answer HIP's questions about the object that the loader picks for `target`.
    void expect_reads(const Bundle& bundle, const std::string& target) const {
        const auto found = candidates(bundle, Target::parse(target));
        ASSERT_FALSE(found.empty());
        const CodeObject object(*found.front());
        const Bytes image(static_cast<const std::byte*>(object.image()),
                          found.front()->code.size());
        EXPECT_EQ(comgr_->target(image), target);
        std::vector<std::string> kernels = comgr_->kernels(image);
        std::ranges::sort(kernels);
        EXPECT_EQ(kernels, object.kernels());
        EXPECT_TRUE(comgr_->has_symbol(image, "spill.kd"));
        EXPECT_FALSE(comgr_->has_symbol(image, "absent.kd"));
    }

    std::unique_ptr<Comgr> comgr_;
};

TEST_F(RealComgr, RefusesCompressedBundles) {
    const auto version = comgr_->version();
    std::printf("%s: interface %zu.%zu\n", comgr_->path().c_str(), version.first, version.second);
    for (const auto& [format, lookup, unbundle] : probe_formats(*comgr_)) {
        std::printf("  %-16s lookup: %-8s unbundle: %s\n", format.str().c_str(), to_string(lookup),
                    to_string(unbundle));
        SCOPED_TRACE(format.str());
        const bool compressed = format.version > 0;
        if (compressed && version.first > 2) continue;  // that depends on who built it
        EXPECT_EQ(lookup, compressed ? Outcome::refused : Outcome::found);
        const Outcome with_action = format.version < 3 ? Outcome::found : Outcome::refused;
        const bool has_action = version >= decltype(version){2, 8};
        EXPECT_EQ(unbundle, has_action ? with_action : Outcome::no_such_api);
    }
}

TEST_F(RealComgr, ReadsWhatWeExtractFromEveryFormat) {
    const std::string plain = fixture("plain.bundle");
    for (const Format format : all_formats()) {
        SCOPED_TRACE(format.str());
        const std::string stored = framed(plain, format);
        expect_reads(Bundle(as_bytes(stored)), "gfx90a");
    }
    expect_reads(Bundle(as_bytes(fixture("compressed.bundle"))), "gfx90a");
}

TEST_F(RealComgr, FindsTheSameObjectInAnUncompressedBundle) {
    const std::string plain = fixture("plain.bundle");
    const Bundle bundle(as_bytes(plain));
    const Bytes ours = candidates(bundle, Target::parse("gfx90a")).at(0)->code;
    EXPECT_TRUE(comgr_->lookup(as_bytes(plain), "gfx90a") == Buffer(ours.begin(), ours.end()));
}

TEST_F(RealComgr, ReadsOurObjectsForEveryProcessorThatItKnows) {
    const std::vector<std::string> known = comgr_->processors();
    ASSERT_EQ(std::ranges::count(known, "gfx90a"), 1);
    for (const std::string target :
         {"gfx90a", "gfx1030", "gfx942", "gfx1100", "gfx1201", "gfx10-3-generic"}) {
        SCOPED_TRACE(target);
        const std::string code = fixture(target + ".co");
        const bool knows = std::ranges::count(known, target) > 0;
        std::printf("  %-16s %s\n", target.c_str(), knows ? "read" : "unknown processor");
        if (knows) {
            expect_reads(Bundle(as_bytes(framed(plain_bundle({{amd_id(target), code}}), {}))),
                         target);
        } else {
            EXPECT_NE(comgr_->target(as_bytes(code)), target);
        }
    }
}

TEST(ComgrProbe, ShowsUpACacheThatReturnsTheWrongObject) {
    const auto results = probe_formats(Comgr(CACHING_COMGR));
    ASSERT_EQ(results.size(), all_formats().size());
    for (const auto& [format, lookup, unbundle] : results)
        EXPECT_EQ(unbundle, format.version == 0 ? Outcome::found : Outcome::wrong_object);
}

TEST(ComgrProbe, NamesALibraryThatIsMissingOrIsNotComgr) {
    for (const auto& [library, cause] : {std::pair{"libabsent.so", "libabsent.so: cannot open"},
                                         std::pair{"libz.so.1", "has no amd_comgr_get_version"}}) {
        try {
            Comgr(library).version();
            ADD_FAILURE() << library << " was accepted";
        } catch (const std::runtime_error& error) {
            EXPECT_TRUE(contains(error.what(), cause));
        }
    }
}

}  // namespace
}  // namespace anysparse::loader::test
