#pragma once

#include "device/search.hpp"
#include "ops/primitives/tile_rows.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// The row of each entry, `stride` elements apart: 2 in COO-AoS. J is const where they are only
/// read.
template <class J>
struct RowIndices {
    J* indices;
    int base;
    int stride = 1;

    DEVICE J& operator[](i64 entry) const { return indices[entry * stride]; }
};

/// Each row searches the sorted indices for its start, so empty and long rows cost the same as any.
template <class I, class J>
struct OffsetsFromRows {
    static constexpr int threads = 256, depth = 4;
    static constexpr int rows_per_tile = threads * depth;

    RowIndices<const J> sorted;
    i64 rows, nnz;
    I* offsets;
    int base;

    struct Shared {
        I bounds[2];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(ceil_div(rows + 1, rows_per_tile))) {
            const i64 first_row = tile * rows_per_tile;
            const auto wave = block.wave();
            for (int side : wave.items(2)) {
                const i64 row = first_row + side * rows_per_tile + sorted.base;
                const I bound =
                    partition_point<I>(wave, 0, nnz, [&](I k) { return sorted[k] < row; });
                if (wave.leads()) shared.bounds[side] = bound;
            }
            block.sync();
            const int count = min<i64>(rows_per_tile, rows + 1 - first_row);
            for (int row = block.thread(); row < count; row += depth * block.size)
                find_starts(first_row + row, block.size, shared.bounds[0], shared.bounds[1]);
        }
    }

private:
    /// Several binary searches in step, so that their loads overlap.
    DEVICE void find_starts(i64 row, int step, I first, I last) const {
        I starts[depth];
        UNROLL
        for (I& start : starts)
            start = first;
        for (I length = last - first; length > 0; length >>= 1) {
            const I skip = length - (length >> 1);
            UNROLL
            for (int i = 0; i < depth; ++i)
                starts[i] += sorted[starts[i] + skip - 1] < row + i * step + sorted.base ? skip : 0;
        }
        UNROLL
        for (int i = 0; i < depth; ++i)
            if (row + i * step <= rows) offsets[row + i * step] = starts[i] + base;
    }
};

template <class I, class J>
struct RowsFromOffsets {
    static constexpr int threads = 256, capacity = 4096;

    RowTiles<I> tiling;
    RowIndices<J> rows;

    union Shared {
        typename RowTiles<I>::Shared tiling;
        u16 row_of[capacity];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(tiling.count)) {
            const RowTile<I> tile = tiling.tile(block, shared.tiling, index);
            TileRows(block, tiling.matrix, tile).label_entries(shared.row_of);
            block.sync();
            J* const out = &rows[tile.origin()];
            const J first_row = tile.begin.row() + rows.base;
            for (int k : block.threads(tile.last()))
                if (k >= tile.first()) out[k * rows.stride] = first_row + shared.row_of[k];
        }
    }
};

/// out[k] = first + k * step
template <class I>
struct FillSequence {
    static constexpr int threads = 256, length = 2048;

    i64 size;
    I first, step;
    I* out;

    DEVICE void operator()(auto block) const {
        for (auto tile : block.tiles(ceil_div(size, length)))
            for (i64 k : block.threads(tile * length, min(size, (tile + 1) * length)))
                out[k] = first + I(k) * step;
    }
};

using OffsetKernels = Concat<Each<OffsetsFromRows, IndexPairs>, Each<RowsFromOffsets, IndexPairs>,
                             Each<FillSequence, Indices>>;

}  // namespace anysparse
