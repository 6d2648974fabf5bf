#pragma once

#include "ops/primitives/offset_kernels.hpp"
#include "ops/primitives/row_tile_plan.hpp"

// Between the two ways to say which row an entry is in. (I, J) is one of IndexPairs.
namespace anysparse::ops {

/// out[k] = first + k * step: by default the identity permutation.
template <class I>
void fill_sequence(Context& ctx, I* out, i64 size, std::type_identity_t<I> first = 0,
                   std::type_identity_t<I> step = 1) {
    ctx.launch(Tiles{ceil_div(size, FillSequence<I>::length)},
               FillSequence<I>{.size = size, .first = first, .step = step, .out = out});
}

/// Writes the rows + 1 offsets, which start at `base`, of `nnz` entries that are sorted by row.
template <class I, class J>
void offsets_from_rows(Context& ctx, RowIndices<const J> sorted, i64 rows, i64 nnz, I* offsets,
                       int base, u32* disorder = nullptr) {
    const OffsetsFromRows<I, J> kernel{sorted, rows, nnz, offsets, base, disorder};
    ctx.launch(Tiles{kernel.tiles()}, kernel);
}

template <class I, class J>
void rows_from_offsets(Context& ctx, RowOffsets<I> matrix, RowIndices<J> rows) {
    if (matrix.rows == 0 || matrix.nnz == 0) return;
    const Tiling<I> tiling(ctx, matrix, RowsFromOffsets<I, J>::capacity, nullptr);
    ctx.launch(Tiles{tiling.tiles.count},
               RowsFromOffsets<I, J>{.tiling = tiling.tiles, .rows = rows});
}

}  // namespace anysparse::ops
