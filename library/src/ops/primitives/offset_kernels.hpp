#pragma once

#include "device/batch.hpp"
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

/// A tile of sorted entries writes the offsets of the rows that start in it, or that are empty and
/// come just before. Where those fill a whole stretch of rows, they are left to another block.
template <class I, class J>
struct OffsetsFromRows {
    static constexpr int threads = 256, depth = 8;
    static constexpr int capacity = threads * depth, stretch = 1024;

    RowIndices<const J> sorted;
    i64 rows, nnz;
    I* offsets;
    int base;
    u32* disorder;  // null, or a count that leaves zero if the entries are not sorted after all

    struct Shared {
        J rows[capacity];
    };

    constexpr i64 entry_tiles() const { return max<i64>(ceil_div(nnz, capacity), 1); }
    constexpr i64 tiles() const { return entry_tiles() + (rows + 1) / stretch; }

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(tiles())) {
            // The stretches come first, because their search takes the longest.
            const i64 tile = index - (tiles() - entry_tiles());
            if (tile >= 0) {
                const i64 first = end_row(tile - 1), last = end_row(tile);
                stage(block, shared, tile);
                if (disorder) check_order(block, shared, tile);
                const i64 head_end = min(last, (first + stretch - 1) & -stretch);
                const i64 skipped = max<i64>((last & -stretch) - head_end, 0);
                for (i64 row : block.threads(first, last - skipped))
                    write(shared, tile, row < head_end ? row : row + skipped);
            } else {
                const i64 first = index * stretch;
                const i64 owner = partition_point<i64>(block.wave(), 0, entry_tiles() - 1,
                                                       [&](i64 t) { return end_row(t) <= first; });
                if (end_row(owner) < first + stretch) continue;
                stage(block, shared, owner);
                for (i64 row : block.threads(first, first + stretch))
                    write(shared, owner, row);
            }
        }
    }

private:
    /// The first row after those of a tile.
    DEVICE i64 end_row(i64 tile) const {
        if (tile < 0) return 0;
        if (tile == entry_tiles() - 1) return rows + 1;
        return clamp<i64>(sorted[(tile + 1) * capacity - 1] - sorted.base + 1, 0, rows);
    }

    /// Stages the tile's rows from zero, and pads them with a row past the last.
    DEVICE void stage(auto block, Shared& shared, i64 tile) const {
        const J* const indices = sorted.indices + tile * capacity * sorted.stride;
        const int size = min<i64>(capacity, nnz - tile * capacity);
        const auto row_of = [&](int k) -> J {
            return k < size ? indices[k * sorted.stride] - sorted.base : rows;
        };
        for (auto batch : batches<depth>(block.threads(capacity)))
            batch.padded().each([&](int k, J row) { shared.rows[k] = row; },
                                batch.padded().map(row_of));
        block.sync();
    }

    DEVICE void write(const Shared& shared, i64 tile, J row) const {
        offsets[row] = tile * capacity + count_less<capacity>(shared.rows, row) + base;
    }

    DEVICE void check_order(auto block, const Shared& shared, i64 tile) const {
        const J before_tile = tile > 0 ? sorted[tile * capacity - 1] - sorted.base : 0;
        bool found = false;
        for (int k : block.threads(capacity))
            found |= shared.rows[k] < (k > 0 ? shared.rows[k - 1] : before_tile);
        if (block.wave().ballot(found) && block.wave().leads()) fetch_add(disorder, 1);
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
