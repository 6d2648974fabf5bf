// Any bytes are either refused with an Error or read as bundles that can be written back.

#include "loader/container.hpp"
#include "loader/select.hpp"
#include "loader/writer.hpp"

#include <algorithm>
#include <cstdlib>

namespace {

using namespace anysparse::loader;

/// What the writer made must be readable, so here an Error is a finding.
void expect_held(Bytes written, std::span<const Entry> entries) try {
    const Bundle copy(written);
    const auto same = [](const Entry& a, const Entry& b) {
        return a.id == b.id && as_text(a.code) == as_text(b.code);
    };
    if (!std::ranges::equal(copy.entries().last(entries.size()), entries, same)) std::abort();
} catch (const Error&) {
    std::abort();
}

void exercise(const Place& /*place*/, const Bundle& bundle) {
    for (const char* device : {"gfx90a:sramecc+:xnack-", "gfx1036", "sm_90"})
        candidates(bundle, Target::parse(device));
    expect_held(write_bundle(bundle.entries(), {.version = 0}), bundle.entries());
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    for_each_bundle(std::as_bytes(std::span(data, size)), exercise);
    return 0;
} catch (const Error&) {
    return 0;
}
