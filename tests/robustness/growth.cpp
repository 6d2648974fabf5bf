// Work and memory follow the size of the job, and not the number of calls.

#include "matrices/generators.hpp"
#include "robustness/robustness.hpp"

#include <malloc.h>

namespace anysparse::clients {
namespace {

/// With so many rows, or entries of a vector. A matrix keeps its width, as some are held dense.
Sample resized(Sample sample, i64 size) {
    Arguments& a = sample.arguments;
    a.size = 2 * size;
    a.nnz = size;
    a.matrix_b = {};
    a.matrix_type = rocsparse_matrix_type_general;
    a.matrix = {"tall" + word(size), [size] { return uniform_random(size, 16, 4, 1); }};
    return sample;
}

/// Of all a routine's calls, analysis included.
std::map<std::string, double> counted_work(const Sample& sample, const simulator::Ledger& ledger) {
    const simulator::Ledger before = ledger;
    const Measurement measurement = sample.run();
    return {{"launches", ledger.launches.count - before.launches.count},
            {"threads", ledger.threads - before.threads},
            {"bytes allocated", ledger.pool_bytes - before.pool_bytes},
            {"bytes of buffer", measurement.buffer_bytes}};
}

void grows_no_faster_than_the_job(const Sample& sample, i64 size) {
    const simulator::Ledger* const ledger = simulators_ledger();
    if (!ledger) GTEST_SKIP() << "counting needs the simulator";
    // What a larger job may need where a smaller one needs nothing, such as another pass.
    const std::map<std::string, double> fixed{
        {"launches", 0}, {"threads", 4096}, {"bytes allocated", 16384}, {"bytes of buffer", 16384}};
    constexpr int most_growth = 16;  // some sizes are rounded up to a power of two
    const auto small = counted_work(resized(sample, size), *ledger);
    for (const auto& [what, large] : counted_work(resized(sample, 10 * size), *ledger))
        EXPECT_LE(large, most_growth * small.at(what) + fixed.at(what))
            << what << ", from " << small.at(what);
}

void an_empty_job_needs_a_small_buffer(const Sample& sample) {
    Sample empty = resized(sample, 0);
    empty.arguments.matrix = {"0x0", [] { return HostMatrix{}; }};
    EXPECT_LE(empty.run().buffer_bytes, 16384);
}

i64 heap_bytes() {
    const auto heap = mallinfo2();
    return static_cast<i64>(heap.uordblks + heap.hblkhd);
}

/// On the CPU, device memory is on the heap too.
void memory_stays_flat(const Sample& sample, i64 calls) {
    constexpr i64 warming_calls = 10, cached_by_malloc = 8192;
    Sample small = resized(sample, 20);
    small.arguments.wrapper = [&](const Step& call, const Step& restore) {
        i64 before = 0;
        for (i64 made = -warming_calls; made < calls; ++made) {
            if (made == 0) before = heap_bytes();
            call();
            restore();
        }
        EXPECT_LE(heap_bytes(), before + cached_by_malloc);
        call();
    };
    small.run();
}

}  // namespace

void register_growth_tests() {
    const std::vector<Sample> one_each = samples(quick, 1);
    const auto add = [&](const char* tier, const char* kind, auto test, i64 size) {
        register_for_each(one_each, tier, kind, [=](const Sample& sample) { test(sample, size); });
    };
    add("quick", "growth", grows_no_faster_than_the_job, 300);
    add("nightly", "growth", grows_no_faster_than_the_job, 10'000);
    add("quick", "memory", memory_stays_flat, 1000);
    add("nightly", "memory", memory_stays_flat, 1'000'000);
    register_for_each(one_each, "quick", "memory/empty", an_empty_job_needs_a_small_buffer);
}

}  // namespace anysparse::clients
