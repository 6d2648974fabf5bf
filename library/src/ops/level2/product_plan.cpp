#include "ops/level2/product_plan.hpp"

#include <limits>
#include <utility>

#include "ops/level2/csrmv_kernels.hpp"
#include "ops/level2/narrow_column_kernels.hpp"
#include "ops/primitives/transpose_pattern.hpp"

namespace anysparse::ops {
namespace {

/// Whether queue(counter) leaves the counter at zero. Waits for the stream.
bool counts_none(Context& ctx, auto queue) {
    const Temporary<u32> counter = ctx.temporary<u32>(1);
    ctx.fill_bytes(counter.get(), 0, 1);
    queue(counter.get());
    return ctx.read(counter.get()) == 0;
}

}  // namespace

// One matrix may be analysed for both operations, in either order.
Promise ProductPlan::restart(Promise promise) {
    const bool had_transpose = std::exchange(found_, {}).transpose;
    return had_transpose && promise == Promise::fixed ? Promise::fixed_and_transposed : promise;
}

template <class I, class J>
void ProductPlan::analyse(Context& ctx, RowOffsets<I> matrix, i64 cols, const J* columns,
                          Promise promise) {
    promise = restart(promise);
    RowTiles<I> tiling = row_tiles(ctx, matrix, csrmv_capacity);
    tiles.analyse(ctx, tiling);
    tiling.cuts = tiles.cuts_for(ctx, tiling);
    if (!tiling.cuts || promise == Promise::none) return;
    narrow(ctx, tiling, columns);
    if (promise == Promise::fixed_and_transposed) transpose(ctx, matrix, cols, columns);
}

template <class I>
void ProductPlan::analyse(Context& ctx, RowIndices<const I> sorted, i64 rows, i64 cols, i64 nnz,
                          const I* columns, Promise promise) {
    promise = restart(promise);
    // Offsets would outweigh the row indices of a matrix with more rows than entries.
    const bool pays = nnz > rows || (nnz > 0 && promise != Promise::none);
    const bool fits = nnz <= std::numeric_limits<I>::max() - sorted.base;
    if (!pays || !fits || !ctx.may_wait()) return;
    I* const offsets = offsets_.prepare<I>(ctx, rows + 1);
    found_.unsorted_rows = !counts_none(ctx, [&](u32* disorder) {
        offsets_from_rows(ctx, sorted, rows, nnz, offsets, sorted.base, disorder);
    });
    if (found_.unsorted_rows) return;
    analyse(ctx, RowOffsets<I>{rows, nnz, offsets, sorted.base}, cols, columns, promise);
    found_.offsets = true;
}

template <class I, class J>
void ProductPlan::narrow(Context& ctx, RowTiles<I> tiling, const J* columns) {
    using Kernel = FindNarrowColumns<I>;
    found_.narrow_columns = counts_none(ctx, [&](u32* too_wide) {
        ctx.launch(Tiles{ceil_div(tiling.count, Kernel::tiles_per_block)},
                   Kernel{.tiling = tiling,
                          .columns = IndicesIn::of(columns, tiling.matrix.base),
                          .low_bits = low_bits_.prepare<u16>(ctx, tiling.matrix.nnz),
                          .lowest = lowest_.prepare<i64>(ctx, tiling.count),
                          .too_wide = too_wide});
    });
    if (!found_.narrow_columns) low_bits_ = {};
}

template <class I, class J>
void ProductPlan::transpose(Context& ctx, RowOffsets<I> matrix, i64 cols, const J* columns) {
    I* const offsets = transpose_.offsets.prepare<I>(ctx, cols + 1);
    const Carved<PatternTranspose<I, J>> sort(ctx, nullptr, cols, matrix.nnz, sizeof(I));
    sort->run(ctx, matrix, columns, offsets, transpose_.columns.prepare<J>(ctx, matrix.nnz), 0,
              Payload::positions(transpose_.positions.prepare<I>(ctx, matrix.nnz)));
    transpose_.tiles.analyse(
        ctx, row_tiles(ctx, RowOffsets<I>{cols, matrix.nnz, offsets, 0}, csrmv_capacity));
    found_.transpose = true;
}

template void ProductPlan::analyse(Context&, RowOffsets<i32>, i64, const i32*, Promise);
template void ProductPlan::analyse(Context&, RowOffsets<i64>, i64, const i32*, Promise);
template void ProductPlan::analyse(Context&, RowOffsets<i64>, i64, const i64*, Promise);
template void ProductPlan::analyse(Context&, RowIndices<const i32>, i64, i64, i64, const i32*,
                                   Promise);
template void ProductPlan::analyse(Context&, RowIndices<const i64>, i64, i64, i64, const i64*,
                                   Promise);

}  // namespace anysparse::ops
