#pragma once

#include "ops/triangular/pattern_kernels.hpp"
#include "runtime/context.hpp"
#include "runtime/error.hpp"

namespace anysparse::ops {

/// Fails unless the pattern is sorted and safe to follow. Waits for the stream.
inline void check_pattern(Context& ctx, const BlockPattern& pattern, i64 cols) {
    const auto faults = ctx.temporary<PatternFaults>(1);
    ctx.fill_bytes(faults.get(), 0, 1);
    ctx.launch(Tiles{ceil_div(max(pattern.rows, pattern.nnz), CheckPattern::length)},
               CheckPattern{.pattern = pattern, .cols = cols, .faults = faults.get()});
    const PatternFaults found = ctx.read(faults.get());
    if (found.offsets > 0)
        fail(rocsparse_status_invalid_value, "the offsets do not ascend from the base to nnz");
    if (found.indices > 0)
        fail(rocsparse_status_invalid_value, found.indices, " of the indices are out of range");
    if (found.descents > 0)
        fail(rocsparse_status_requires_sorted_storage,
             "the entries are unsorted, which solves and factorisations do not allow");
}

}  // namespace anysparse::ops
