#include "support.hpp"

#include "loader/entry_id.hpp"
#include "loader/select.hpp"

namespace anysparse::loader::test {
namespace {

using Names = std::vector<std::string>;

bool serves(const char* held, const char* device) {
    return may_serve(Target::parse(held), Target::parse(device));
}

std::string target_of(const char* id) {
    const std::optional<Target> target = entry_target(id);
    return target ? target->str() : "none";
}

/// The payloads of the candidates for `device`, less any ELF magic.
Names ranked(const Members& members, const char* device) {
    const std::string bytes = plain_bundle(members);
    const Bundle bundle(as_bytes(bytes));
    Names names;
    for (const Entry* entry : candidates(bundle, Target::parse(device))) {
        const std::string_view code = as_text(entry->code);
        names.emplace_back(code.substr(code.starts_with("\177ELF") ? 4 : 0));
    }
    return names;
}

TEST(Target, PrintsWhatItParsed) {
    for (const char* id : {"gfx90a", "gfx90a:sramecc+:xnack-", "gfx10-3-generic", "sm_90", "sm_90a",
                           "gfx9-generic:xnack+", "gfx1399:future+"})
        EXPECT_EQ(Target::parse(id).str(), id);
    EXPECT_EQ(Target::parse("gfx90a:xnack-:sramecc+").str(), "gfx90a:sramecc+:xnack-");
    EXPECT_TRUE(Target::parse("gfx1201").is_amd());
    EXPECT_FALSE(Target::parse("sm_120").is_amd());
    EXPECT_EQ(Target::parse("sm_100f").sm(), 100);
}

TEST(Target, RefusesMalformedIds) {
    for (const char* id : {"", "gfx", "GFX90A", "gfx90a ", "90a", "sm_", "sm_9", "sm_9x",
                           "sm_99999999999", "compute_90", ":xnack+"})
        EXPECT_TRUE(refuses([&] { Target::parse(id); }, "expected a processor")) << id;
    for (const char* id : {"gfx90a:", "gfx90a:xnack", "gfx90a:+", "gfx90a::xnack+"})
        EXPECT_TRUE(refuses([&] { Target::parse(id); }, "followed by + or -")) << id;
    EXPECT_TRUE(refuses([] { Target::parse("gfx90a:xnack+:xnack-"); }, "twice"));
    EXPECT_TRUE(refuses([] { Target::parse("sm_90:xnack+"); }, "no features"));
}

TEST(Target, StatedFeaturesMustEqualTheDevices) {
    const char* device = "gfx90a:sramecc+:xnack-";
    for (const char* held : {"gfx90a", "gfx90a:xnack-", "gfx90a:sramecc+", device})
        EXPECT_TRUE(serves(held, device)) << held;
    for (const char* held : {"gfx90a:xnack+", "gfx90a:sramecc-:xnack-", "gfx908", "sm_90"})
        EXPECT_FALSE(serves(held, device)) << held;
    EXPECT_FALSE(serves("gfx90a:xnack-", "gfx90a"));
}

TEST(Target, GenericCodeServesItsFamilyOnly) {
    const std::map<std::string, std::string> family_of = {
        {"gfx906", "gfx9"},     {"gfx90c", "gfx9"},     {"gfx942", "gfx9-4"}, {"gfx950", "gfx9-4"},
        {"gfx1013", "gfx10-1"}, {"gfx1036", "gfx10-3"}, {"gfx1153", "gfx11"}, {"gfx1201", "gfx12"},
        {"gfx908", ""},         {"gfx90a", ""},         {"gfx1250", ""},      {"gfx1399", ""}};
    for (const auto& [device, family] : family_of)
        for (const std::string held : {"gfx9", "gfx9-4", "gfx10-1", "gfx10-3", "gfx11", "gfx12"})
            EXPECT_EQ(serves((held + "-generic").c_str(), device.c_str()), held == family)
                << held << " on " << device;
    EXPECT_FALSE(serves("gfx1030", "gfx1036"));
}

TEST(Target, PtxServesLaterGpusUnlessItIsSpecific) {
    EXPECT_TRUE(serves("sm_80", "sm_80"));
    EXPECT_TRUE(serves("sm_80", "sm_120"));
    EXPECT_FALSE(serves("sm_80", "sm_75"));
    EXPECT_TRUE(serves("sm_90a", "sm_90"));
    EXPECT_FALSE(serves("sm_90a", "sm_100"));
    EXPECT_TRUE(serves("sm_100f", "sm_103"));
    EXPECT_FALSE(serves("sm_100f", "sm_120"));
    EXPECT_FALSE(serves("gfx90a", "sm_90"));
}

TEST(EntryId, ReadsEverySpelling) {
    for (const std::string start : {"hip-amdgcn-amd-amdhsa-", "hipv4-amdgcn-amd-amdhsa--",
                                    "hip-amdgcn-amd-amdhsa-unknown-", "openmp-amdgcn-amd-amdhsa--"})
        for (const char* target : {"gfx90a", "gfx90a:sramecc-:xnack-", "gfx10-3-generic"})
            EXPECT_EQ(target_of((start + target).c_str()), target) << start;
    for (const char* id : {"hip-nvptx64-nvidia-cuda--sm_90", "hipv4-nvptx64-nvidia-cuda-sm_90",
                           "hip-nvptx64-nvidia-cuda-unknown-sm_90"})
        EXPECT_EQ(target_of(id), "sm_90");
    for (const char* id : {"host-x86_64-unknown-linux", "host-x86_64-unknown-linux--",
                           "host-x86_64-unknown-linux-gnu-", "hip-spirv64-amd-amdhsa--amdgcnspirv",
                           "hip-nvptx64-nvidia-cuda-unknown-", "hip"})
        EXPECT_EQ(target_of(id), "none") << id;
}

TEST(Candidates, PreferTheProcessorThenMoreFeatures) {
    Members members = {{host_id, "host"}};
    for (const char* target : {"gfx9-4-generic", "gfx942", "gfx9-4-generic:xnack-", "gfx942:xnack+",
                               "gfx942:sramecc+:xnack-", "gfx942:xnack-", "gfx90a"})
        members.emplace_back(amd_id(target), target);
    EXPECT_EQ(ranked(members, "gfx942:sramecc+:xnack-"),
              (Names{"gfx942:sramecc+:xnack-", "gfx942:xnack-", "gfx942", "gfx9-4-generic:xnack-",
                     "gfx9-4-generic"}));
    EXPECT_EQ(ranked(members, "gfx950:sramecc+:xnack+"), Names{"gfx9-4-generic"});
    EXPECT_EQ(ranked(members, "gfx1201"), Names{});
}

TEST(Candidates, PreferACompatibleCubinThenTheNewestPtx) {
    const Members members = {{nvidia_id("sm_75"), "ptx75"},
                             {nvidia_id("sm_80"), "\177ELFcubin80"},
                             {nvidia_id("sm_86"), "ptx86"},
                             {nvidia_id("sm_90"), "\177ELFcubin90"},
                             {amd_id("gfx90a"), "\177ELFamd"}};
    EXPECT_EQ(ranked(members, "sm_89"), (Names{"cubin80", "ptx86", "ptx75"}));
    EXPECT_EQ(ranked(members, "sm_90"), (Names{"cubin90", "ptx86", "ptx75"}));
    EXPECT_EQ(ranked(members, "sm_120"), (Names{"ptx86", "ptx75"}));
    EXPECT_EQ(ranked(members, "sm_70"), Names{});
}

}  // namespace
}  // namespace anysparse::loader::test
