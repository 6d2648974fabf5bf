// The runtime's own objects on the simulator, with families made of the loader's fixtures.

#include <dlfcn.h>

#include <list>

#include "loader/support.hpp"
#include "runtime/backend.hpp"
#include "runtime/error.hpp"
#include "runtime/kernel_name.hpp"

namespace anysparse {

const char* const held_targets = "gfx90a gfx1030 gfx10-3-generic";

struct Absent;

namespace {

using namespace loader::test;

Device& simulated(int index) {
    setenv("ANYSPARSE_SIMULATED_DEVICES", "gfx90a,gfx1030", 1);
    EXPECT_NE(dlopen(SIMULATOR, RTLD_NOW), nullptr);
    backend_named("hip").set_device(index);
    return backend_named("hip").current_device();
}

/// A family with these bytes for its bundle. It stays, because devices know it by its address.
const Family& family_of(const std::string& bundle) {
    static std::list<std::pair<std::string, Family>> made;
    auto& [bytes, family] = made.emplace_back(bundle, Family{});
    const loader::Bytes embedded = loader::as_bytes(bytes);
    family.name = "doctored";
    family.amd = {embedded.data(), embedded.data() + embedded.size()};
    return family;
}

/// Takes pairs of a target and a fixture's name.
std::string bundle_of(Members members) {
    for (auto& [target, code] : members)
        std::tie(target, code) = std::pair(amd_id(target), fixture(code));
    return framed(plain_bundle(members), {});
}

/// The message of the Error that `action` must throw.
std::string failure_of(const std::function<void()>& action, rocsparse_status status) {
    try {
        action();
    } catch (const Error& error) {
        EXPECT_EQ(error.status(), status);
        return error.what();
    }
    return "no failure";
}

std::string load_failure(int device, const std::string& bundle, rocsparse_status status) {
    return failure_of([&] { simulated(device).load(family_of(bundle)); }, status);
}

TEST(ModuleCache, UnresolvedSymbolsAreNamedAndWeakOnesAreNot) {
    const std::string message =
        load_failure(0, bundle_of({{"gfx90a", "unresolved.co"}}), rocsparse_status_internal_error);
    EXPECT_TRUE(contains(message, "unresolved symbols: missing(int); missing_table"));
    EXPECT_FALSE(contains(message, "optional_hook"));
    EXPECT_EQ(simulated(0).load(family_of(bundle_of({{"gfx90a", "weak.co"}}))).entry,
              amd_id("gfx90a"));
}

TEST(ModuleCache, AMissingKernelIsNamed) {
    const Kernel kernel{&family_of(bundle_of({{"gfx90a", "gfx90a.co"}})), 64,
                        &typeid(entry<Absent>), nullptr};
    const auto launch = [&] { simulated(0).launch(kernel, {Work::Unit::items, 1}, "", nullptr); };
    EXPECT_TRUE(contains(failure_of(launch, rocsparse_status_internal_error),
                         "has no kernel void anysparse::entry<anysparse::Absent>("));
}

TEST(ModuleCache, ADamagedBundleIsNamed) {
    std::string bundle = bundle_of({{"gfx90a", "gfx90a.co"}});
    bundle[16] ^= 1;  // in the hash
    EXPECT_TRUE(contains(load_failure(0, bundle, rocsparse_status_internal_error),
                         "the doctored bundle is damaged"));
}

TEST(ModuleCache, TheNextCandidateServesIfTheRuntimeRefusesTheBest) {
    const std::string bundle =
        bundle_of({{"gfx10-3-generic", "gfx10-3-generic.co"}, {"gfx1030", "gfx1030.co"}});
    const CodeOrigin best = simulated(1).load(family_of(bundle));
    EXPECT_EQ(best.entry, amd_id("gfx1030"));
    EXPECT_STREQ(best.passed_over, "");

    setenv("ANYSPARSE_SIMULATED_REFUSED_TARGET", "gfx1030", 1);
    const CodeOrigin next = simulated(1).load(family_of(bundle));
    EXPECT_EQ(next.entry, amd_id("gfx10-3-generic"));
    EXPECT_TRUE(contains(next.passed_over, "gfx1030: hipErrorNoBinaryForGpu"));

    const std::string message =
        load_failure(1, bundle_of({{"gfx1030", "gfx1030.co"}}), rocsparse_status_arch_mismatch);
    EXPECT_TRUE(contains(message, "update the runtime"));
    EXPECT_FALSE(contains(message, "rebuild"));
    unsetenv("ANYSPARSE_SIMULATED_REFUSED_TARGET");
}

}  // namespace
}  // namespace anysparse
