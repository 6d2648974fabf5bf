#include "support.hpp"

#include "loader/container.hpp"
#include "loader/writer.hpp"

namespace anysparse::loader::test {
namespace {

Members sample() {
    return {{host_id, ""}, {amd_id("gfx90a"), "first"}, {nvidia_id("sm_80"), "second"}};
}

testing::AssertionResult refused(const std::string& bytes, const std::string& cause) {
    return refuses([&] { const Bundle bundle(as_bytes(bytes)); }, cause);
}

std::vector<std::string> formats_in(const std::string& file) {
    std::vector<std::string> formats;
    for_each_bundle(as_bytes(file), [&](const Place&, const Bundle& bundle) {
        formats.push_back(bundle.format().str());
    });
    return formats;
}

TEST(Bundle, ReadsEveryFormatAndStopsAtItsEnd) {
    for (const Format format : all_formats()) {
        SCOPED_TRACE(format.str());
        const std::string stored = framed(plain_bundle(sample()), format);
        const std::string followed = stored + "CCOB and more";
        const Bundle bundle(as_bytes(followed));
        EXPECT_EQ(members_of(bundle), sample());
        EXPECT_EQ(bundle.stored_size(), stored.size());
        EXPECT_EQ(bundle.format().str(), format.str());
    }
}

// The failure that comes of keying a cache by the first bytes of a bundle.
TEST(Bundle, TwoThatStartAlikeKeepTheirOwnCode) {
    const Members first = {{amd_id("gfx90a"), "kernel one"}};
    const Members second = {{amd_id("gfx90a"), "kernel two"}};
    const Bundle a(as_bytes(framed(plain_bundle(first), {})));
    const Bundle b(as_bytes(framed(plain_bundle(second), {})));
    EXPECT_EQ(members_of(a), first);
    EXPECT_EQ(members_of(b), second);
}

TEST(Bundle, RefusesEveryTruncation) {
    for (const Format format : all_formats()) {
        const std::string stored = framed(plain_bundle(sample()), format);
        for (std::size_t size = 0; size < stored.size(); ++size)
            EXPECT_TRUE(refused(stored.substr(0, size), "")) << format.str() << " cut to " << size;
    }
}

TEST(Bundle, NamesWhatIsWrongWithACompressedHeader) {
    const std::string plain = plain_bundle(sample());
    for (const Method method : {Method::zlib, Method::zstd}) {
        const std::string good = framed(plain, {2, method});
        EXPECT_TRUE(refused(patched(good, 4, 2, 4), "format 4 is unknown"));
        EXPECT_TRUE(refused(patched(good, 4, 2, 0), "format 0 is unknown"));
        EXPECT_TRUE(refused(patched(good, 6, 2, 2), "method 2 is unknown"));
        EXPECT_TRUE(refused(patched(good, 8, 4, 23), "less than its header's"));
        EXPECT_TRUE(refused(patched(good, 8, 4, good.size() + 1), "cut short"));
        EXPECT_TRUE(refused(patched(good + "x", 8, 4, good.size() + 1), "total size is"));
        EXPECT_TRUE(refused(patched(good, 12, 4, plain.size() + 1), "inflated size is"));
        EXPECT_TRUE(refused(patched(good, 12, 4, plain.size() - 1), "does not inflate"));
        EXPECT_TRUE(refused(patched(good, 16, 8, 0), "do not match the hash"));
        EXPECT_TRUE(refused(framed(good, {2, method}), "not an offload bundle"));
    }
}

TEST(Bundle, NamesWhatIsWrongWithAnEntry) {
    const std::string good = plain_bundle({{amd_id("gfx90a"), "code"}});
    EXPECT_TRUE(refused(patched(good, 32, 8, ~0ULL), "gfx90a is cut short"));
    EXPECT_TRUE(refused(patched(good, 40, 8, 5), "gfx90a is cut short"));
    EXPECT_TRUE(refused(patched(good, 32, 8, 8), "overlaps"));
    EXPECT_TRUE(refused(plain_bundle({{"\033[2J", ""}}), "not printable"));
    EXPECT_TRUE(refused(plain_bundle({{amd_id("gfx90a:xnack"), ""}}), "bad target ID"));
}

TEST(Bundle, RefusesWhatIsPastALimit) {
    const std::string good = plain_bundle(sample());
    EXPECT_TRUE(refused(patched(good, 24, 8, 1025), "entries is 1025, past the limit of 1024"));
    EXPECT_TRUE(refused(patched(good, 48, 8, 1025), "entry ID is 1025, past the limit of 1024"));
    EXPECT_TRUE(refused(patched(good, 40, 8, 1ULL << 40), "past the limit of 2147483648"));
    EXPECT_TRUE(refused(patched(framed(good, {.version = 3}), 16, 8, (1ULL << 31) + 1),
                        "past the limit of 2147483648"));
    std::string many;
    for (int i = 0; i < 65536; ++i)
        many += plain_bundle({});
    EXPECT_EQ(formats_in(many).size(), 65536U);
    EXPECT_TRUE(refuses([&] { formats_in(many + good); }, "past the limit of 65536"));
}

TEST(Writer, AddsAHostEntryAndAlignsPayloads) {
    const Entry entry{amd_id("gfx90a"), as_bytes("code"), {}};
    const Buffer bytes = write_bundle({&entry, 1}, {.version = 0});
    EXPECT_EQ(members_of(Bundle(bytes)), (Members{{host_id, ""}, {entry.id, "code"}}));
    EXPECT_EQ(as_text(bytes).substr(4096), "code");
}

TEST(Writer, RefusesTwoEntriesForOneTarget) {
    const Entry entries[] = {{amd_id("gfx90a"), {}, {}}, {"hip-amdgcn-amd-amdhsa-gfx90a", {}, {}}};
    EXPECT_TRUE(refuses([&] { write_bundle(entries); }, "two entries for gfx90a"));
}

TEST(Container, FindsTheBundlesOfALinkedLibrary) {
    const std::string library = fixture("library.so");
    const std::vector<std::string> formats = formats_in(library);
    ASSERT_EQ(formats.size(), 2U);
    EXPECT_EQ(formats[0], "uncompressed");
    EXPECT_TRUE(contains(formats[1], "zstd"));
}

TEST(Container, SaysWhereARunGoesWrong) {
    const std::string first = plain_bundle(sample());
    EXPECT_TRUE(refuses([&] { formats_in(first + std::string(3, '\0') + "junk"); },
                        "bundle 1 at offset " + std::to_string(first.size() + 3)));
    EXPECT_TRUE(refuses([] { formats_in(""); }, "neither"));
    EXPECT_TRUE(refuses([] { formats_in(fixture("gfx90a.co")); }, "has no bundle"));
}

}  // namespace
}  // namespace anysparse::loader::test
