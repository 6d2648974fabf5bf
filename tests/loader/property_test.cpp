// Each case's seed is its number, so a failure names the seed that repeats it.

#include "support.hpp"

#include "loader/code_object.hpp"
#include "loader/container.hpp"
#include "loader/writer.hpp"

#include <random>

namespace anysparse::loader::test {
namespace {

class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}

    std::size_t below(std::size_t bound) { return engine_() % bound; }
    Format format() { return all_formats()[below(all_formats().size())]; }

    /// Noise, zeros and magic numbers, which must not be taken for the start of a bundle.
    std::string payload() {
        std::string bytes;
        for (std::size_t pieces = below(200); pieces > 0; --pieces) {
            const std::size_t kind = below(20);
            if (kind == 0) bytes += "CCOB";
            if (kind == 1) bytes += "__CLANG_OFFLOAD_BUNDLE__";
            bytes.append(kind == 2 ? below(64) : 0, '\0');
            bytes += static_cast<char>(engine_());
        }
        return bytes;
    }

    Members members() {
        Members members = {{host_id, ""}};
        for (const char* target : {"gfx90a:xnack-", "gfx90a:xnack+", "gfx1201", "gfx11-generic"})
            if (below(2) == 0) members.emplace_back(amd_id(target), payload());
        if (below(2) == 0) members.emplace_back(nvidia_id("sm_90"), payload());
        return members;
    }

    std::string damaged(std::string bytes) {
        const std::size_t at = below(bytes.size());
        bytes[at] = static_cast<char>(bytes[at] ^ (1 + below(255)));
        return bytes;
    }

private:
    std::mt19937 engine_;
};

void for_seeds(unsigned count, const std::function<void(Random&)>& check) {
    for (unsigned seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Random random(seed);
        check(random);
    }
}

TEST(Property, WhatIsWrittenIsReadBack) {
    for_seeds(200, [](Random& random) {
        const Members members = random.members();
        std::vector<Entry> entries;
        for (const auto& [id, code] : members)
            entries.push_back({id, as_bytes(code), {}});
        const Format format = random.format();
        const Buffer bytes = write_bundle(entries, format);
        const Bundle bundle(bytes);
        EXPECT_EQ(members_of(bundle), members);
        EXPECT_EQ(bundle.stored_size(), bytes.size());
        EXPECT_EQ(bundle.format().str(), format.str());
    });
}

TEST(Property, ARunOfMixedBundlesIsWalkedExactly) {
    for_seeds(300, [](Random& random) {
        const std::size_t alignment = std::array{1, 16, 4096}[random.below(3)];
        std::string run;
        std::vector<std::pair<std::size_t, Members>> expected;
        for (std::size_t count = 1 + random.below(6); count > 0; --count) {
            expected.emplace_back(run.size(), random.members());
            run += framed(plain_bundle(expected.back().second), random.format());
            run.append(random.below(2), '\0');
            run.append((alignment - run.size() % alignment) % alignment, '\0');
        }
        std::vector<std::pair<std::size_t, Members>> found;
        for_each_bundle(as_bytes(run), [&](const Place& place, const Bundle& bundle) {
            found.emplace_back(place.offset, members_of(bundle));
        });
        EXPECT_EQ(found, expected);
    });
}

// A few bits of a compressed stream do not matter, so damage may also be harmless.
TEST(Property, DamageNeverChangesWhatACompressedBundleGives) {
    for_seeds(3000, [](Random& random) {
        const Members members = random.members();
        const Format format = all_formats()[1 + random.below(6)];
        const std::string bytes = random.damaged(framed(plain_bundle(members), format));
        try {
            EXPECT_EQ(members_of(Bundle(as_bytes(bytes))), members);
        } catch (const Error& error) {
            EXPECT_STRNE(error.what(), "");
        }
    });
}

TEST(Property, ADamagedObjectIsReadOrRefusedWithAnError) {
    const std::string good = fixture("gfx90a.co");
    unsigned refusals = 0;
    for_seeds(5000, [&](Random& random) {
        const std::string code = random.damaged(random.damaged(good));
        try {
            const CodeObject object({"damaged", as_bytes(code), Target::parse("gfx90a")});
            EXPECT_EQ(std::memcmp(object.image(), code.data(), code.size()), 0);
        } catch (const Error&) {
            ++refusals;
        }
    });
    EXPECT_GT(refusals, 0U);
}

}  // namespace
}  // namespace anysparse::loader::test
