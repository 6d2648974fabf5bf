#pragma once

#include "ops/entry_count.hpp"
#include "ops/extra/spgeam_kernels.hpp"
#include "ops/primitives/row_tile_plan.hpp"

// C = alpha * A + beta * B, for sorted rows. Each step is one launch, and needs no scratch memory.
namespace anysparse::ops {

namespace detail {

/// All but the counters of the chain, and what is particular to a step.
template <class T, class I, class J>
MergeSum<I, J, T> merge_sum(const Context& ctx, const Csr<I, J, NoValue>& a,
                            const Csr<I, J, NoValue>& b, I* new_offsets, int base) {
    using Kernel = MergeSum<I, J, T>;
    const i64 steps = a.rows + a.nnz + b.nnz;
    const int span = tile_span(ctx, steps, 3 * Kernel::threads - 1, Kernel::most_span);
    return {.path = {{a}, {b}, static_cast<I>(a.rows - 1)},
            .span = span,
            .chain = {max<i64>(ceil_div(steps, span), 1), nullptr},
            .new_offsets = new_offsets,
            .base = base};
}

}  // namespace detail

/// Writes C's offsets, unless null, and returns its number of entries. Waits for the stream.
template <class I, class J>
i64 count_sum(Context& ctx, const Csr<I, J, NoValue>& a, const Csr<I, J, NoValue>& b,
              std::type_identity_t<I>* offsets, int base) {
    auto kernel = detail::merge_sum<NoValue>(ctx, a, b, offsets, base);
    const Workspace workspace = ctx.workspace<i64>(ChainedSum::counters_for(kernel.chain.tiles), 1);
    kernel.chain.counters = workspace.counters();
    kernel.total = workspace.slots<i64>();
    ctx.launch(Tiles{kernel.chain.tiles}, kernel);
    const i64 total = ctx.read(kernel.total);
    if (total >= ChainedSum::ceiling)
        fail(rocsparse_status_requires_sorted_storage, "A or B has a row that is not sorted");
    check_countable<I>(total, base, "entries");
    return total;
}

/// C's offsets, where they are still to be written, and the entries that it has room for.
template <class I>
struct NewOffsets {
    I* offsets = nullptr;
    i64 nnz = 0;
};

/// Each entry stands for `block_size` values.
template <class I, class J, class T>
void fill_sum(Context& ctx, Scalar<T> alpha, const Csr<I, J, T>& a, Scalar<T> beta,
              const Csr<I, J, T>& b, i64 block_size, const SparseResult<I, J, T>& c,
              NewOffsets<I> fresh = {}) {
    if (!c.offsets) return;
    auto kernel = detail::merge_sum<T>(ctx, pattern_of(a), pattern_of(b), fresh.offsets, c.base);
    const Workspace workspace = ctx.workspace<i64>(ChainedSum::counters_for(kernel.chain.tiles), 0);
    kernel.chain.counters = workspace.counters();
    kernel.alpha = alpha;
    kernel.beta = beta;
    kernel.a_values = a.values;
    kernel.b_values = b.values;
    kernel.block_size = block_size;
    kernel.end =
        fresh.offsets ? Scalar<I>::of(fresh.nnz + c.base) : Scalar<I>::at(c.offsets + a.rows);
    kernel.columns = c.keeps_columns ? nullptr : c.columns;
    kernel.values = c.values;
    ctx.launch(Tiles{kernel.chain.tiles}, kernel);
}

}  // namespace anysparse::ops
