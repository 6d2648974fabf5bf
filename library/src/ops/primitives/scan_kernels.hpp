#pragma once

#include "device/batch.hpp"
#include "device/block_scan.hpp"
#include "ops/variants.hpp"

namespace anysparse {

enum class Reduction : u8 { sum, min, max };

/// An array in `count` runs of `length` elements, the last of which may be short.
struct Runs {
    i64 size, count, length;

    DEVICE i64 first(i64 run) const { return run * length; }
    DEVICE i64 last(i64 run) const { return min(size, first(run + 1)); }
};

/// Reduces each run to one value.
template <class I>
struct ReduceRuns {
    static constexpr int threads = 256;

    Runs runs;
    const I* values;
    Reduction reduction;
    i64* results;

    using Shared = SumStorage<i64>;

    DEVICE void operator()(auto block, Shared& shared) const {
        const auto combine = [&](i64 a, i64 b) {
            return reduction == Reduction::sum   ? a + b
                   : reduction == Reduction::min ? min(a, b)
                                                 : max(a, b);
        };
        for (auto run : block.tiles(runs.count)) {
            i64 result = reduction == Reduction::sum   ? 0
                         : reduction == Reduction::min ? INT64_MAX
                                                       : INT64_MIN;
            for (auto batch : batches<8>(block.threads(runs.first(run), runs.last(run))))
                batch.each([&](i64, I value) { result = combine(result, value); },
                           batch.map([&](i64 k) { return values[k]; }));
            result = reduce_block(block, result, shared, combine);
            if (block.leads()) results[run] = result;
        }
    }
};

/// Scans each run, starting from the sum of the runs before it.
template <class From, class To>
struct ScanRuns {
    static constexpr int threads = 256;
    static constexpr int depth = 9;  // odd, so that the threads' stretches start in different banks
    static constexpr int step = threads * depth;

    Runs runs;
    const From* counts;
    const i64* run_sums;
    i64 start;
    To* offsets;
    i64* total;  // may be null

    struct Shared {
        To staged[step];
        SumStorage<i64> sums;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto run : block.tiles(runs.count)) {
            const i64 earlier = sum_over(block.threads(run), [&](i64 r) { return run_sums[r]; });
            i64 sum = start + block.sum(earlier, shared.sums);
            for (i64 first = runs.first(run); first < runs.last(run); first += step)
                sum = scan_step(block, shared, first, min<i64>(step, runs.last(run) - first), sum);
            if (run < runs.count - 1 || !block.leads()) continue;
            offsets[runs.size] = sum;
            if (total) *total = sum - start;
        }
    }

private:
    DEVICE i64 scan_step(auto block, Shared& shared, i64 first, int size, i64 sum) const {
        for (auto batch : batches<depth>(block.threads(size)))
            batch.each([&](int k, From count) { shared.staged[k] = count; },
                       batch.map([&](int k) { return counts[first + k]; }));
        block.sync();

        const int stretch = step / block.size, begin = block.thread() * stretch;
        const Range<int> own{begin, min(begin + stretch, size), 1};
        i64 own_sum = 0;
        for (int k : own)
            own_sum += shared.staged[k];
        const Prefix<i64> prefix = exclusive_sum(block, own_sum, shared.sums);
        i64 running = sum + prefix.before;
        for (int k : own) {
            const To count = shared.staged[k];
            shared.staged[k] = running;
            running += count;
        }
        block.sync();

        for (int k : block.threads(size))
            offsets[first + k] = shared.staged[k];
        return sum + prefix.total;
    }
};

using ScanKernels = Concat<Each<ReduceRuns, Indices>,
                           List<ScanRuns<i32, i32>, ScanRuns<i32, i64>, ScanRuns<i64, i64>>>;

}  // namespace anysparse
