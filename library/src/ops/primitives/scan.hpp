#pragma once

#include "ops/primitives/scan_kernels.hpp"
#include "runtime/context.hpp"

// Scans and reductions of i32 and i64. No block waits for another, and the caller gives no scratch.
namespace anysparse::ops {

/// At least one run, and few enough that one block can add up all their results.
inline Runs runs_of(i64 size) {
    constexpr i64 step = ScanRuns<i32, i32>::step, most_runs = 1024;
    if (size <= 2 * step) return {size, 1, size};  // saves a launch
    const i64 length = ceil_div(size, most_runs * step) * step;
    return {size, ceil_div(size, length), length};
}

/// offsets[k] = start + counts[0] + ... + counts[k - 1] for k from 0 to `size`, so there is one
/// more offset than there are counts. The two arrays may be the same. `total`, in device memory,
/// gets the sum of the counts even if that is too large for To.
template <class From, class To>
void exclusive_scan(Context& ctx, const From* counts, i64 size, To* offsets, i64 start = 0,
                    i64* total = nullptr) {
    const Runs runs = runs_of(size);
    const Workspace workspace = runs.count > 1 ? ctx.workspace<i64>(0, runs.count) : Workspace{};
    i64* const sums = workspace.slots<i64>();
    if (runs.count > 1)
        ctx.launch(Tiles{runs.count}, ReduceRuns<From>{runs, counts, Reduction::sum, sums});
    ctx.launch(Tiles{runs.count}, ScanRuns<From, To>{.runs = runs,
                                                     .counts = counts,
                                                     .run_sums = sums,
                                                     .start = start,
                                                     .offsets = offsets,
                                                     .total = total});
}

/// `result` is in device memory. With no values it is 0, or the far end of the range of i64.
template <class I>
void reduce(Context& ctx, Reduction reduction, const I* values, i64 size, i64* result) {
    const Runs runs = runs_of(size);
    if (runs.count == 1)
        return ctx.launch(Tiles{1}, ReduceRuns<I>{runs, values, reduction, result});
    const Workspace workspace = ctx.workspace<i64>(0, runs.count);
    i64* const partial = workspace.slots<i64>();
    ctx.launch(Tiles{runs.count}, ReduceRuns<I>{runs, values, reduction, partial});
    ctx.launch(Tiles{1}, ReduceRuns<i64>{{runs.count, 1, runs.count}, partial, reduction, result});
}

}  // namespace anysparse::ops
