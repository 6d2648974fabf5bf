#pragma once

#include "ops/level2/block_rows.hpp"
#include "ops/level2/vectors.hpp"
#include "ops/primitives/partial_sums.hpp"
#include "ops/primitives/tile_rows.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// What the kernels for y = alpha * A * x + beta * y share, where A is cut into tiles of blocks.
template <class I, class J, class A, class X, class T>
struct BsrTiles {
    RowTiles<I> tiling;
    BlockRows<J, A> matrix;
    Vectors<X, T> vectors;
    PartialSums<T> partials;  // for each row of a block: a counter and two slots for each tile

    /// Updates a band of each block row of a tile, in a fixed order. sum(first, row, terms) adds
    /// terms of one row of the blocks from `first` on, which counts from the tile's origin.
    DEVICE void add_rows(auto block, auto& rows, i64 tile, int band, auto sum) const {
        const auto update = vectors.update();
        if (update.changes_nothing()) return;
        const auto sum_of = [&](int width, int row, RowPiece<I> piece) {
            const auto lanes = block.lockstep_group(width);
            const int terms = row < matrix.rows ? (piece.last - piece.first) * matrix.cols : 0;
            return lanes.sum(sum(piece.first, row, lanes.lanes(0, terms)));
        };
        const auto store = [&](int width, int row, RowPiece<I> piece, T total) {
            if (block.group(width).leads())
                apply(update, vectors.y + i64{piece.row} * matrix.rows + row, total);
        };
        rows.each_whole([&](auto group, RowPiece<I> piece) {
            matrix.each_row(group, band, [&](int width, int row) {
                const T total = sum_of(width, row, piece);
                if (piece.present && row < matrix.rows) store(width, row, piece, total);
            });
        });
        rows.each_split([&](auto wave, RowPiece<I> piece) {
            const Range<i64> tiles = tiling.sharing(piece.row);
            matrix.each_row(wave, band, [&](int width, int row) {
                T total = sum_of(width, row, piece);
                const i64 own = row * tiling.count;
                const PartialSums<T> of_row{partials.slots + 2 * own, partials.counters + own};
                if (row < matrix.rows && of_row.finish_row(block.group(width), tiles, tile, total))
                    store(width, row, piece, total);
                wave.sync();
            });
        });
    }
};

/// For any block shape: groups of lanes read their block rows straight from memory.
template <class I, class J, class A, class X, class T>
struct Bsrmv : BsrTiles<I, J, A, X, T> {
    static constexpr int threads = 64;
    static constexpr int resident_blocks = sizeof(J) == 4 && !std::is_same_v<T, c64> ? 12 : 8;

    int least_width;  // of the group for a block row

    using Shared = typename RowTiles<I>::Shared;

    DEVICE void operator()(auto block, Shared& shared) const {
        const u32 bands = this->matrix.bands();
        for (auto index : block.tiles(this->tiling.count * bands)) {
            const i64 number = bands == 1 ? index : index / bands;
            const RowTile<I> tile = this->tiling.tile(block, shared, number);
            TileRows rows(block, this->tiling.matrix, tile, least_width);
            this->add_rows(block, rows, number, index - number * bands,
                           [&](int first, int row, Range<int> terms) {
                               return this->matrix.template sum<T>(block.wave(),
                                                                   tile.origin() + first, row,
                                                                   terms, this->vectors.x);
                           });
        }
    }
};

/// For small blocks on a GPU, in one band: the products of a tile are staged in shared memory. Each
/// thread keeps to one position within the blocks, and together they read the values in order.
template <class I, class J, class A, class X, class T>
struct BsrmvStaged : BsrTiles<I, J, A, X, T> {
    static constexpr int threads = 256, depth = sizeof(A) == 4 ? 10 : sizeof(A) == 8 ? 8 : 5;
    static constexpr int resident_blocks = sizeof(I) + sizeof(A) <= 8 ? 5
                                           : sizeof(J) + sizeof(A) <= 20 && !std::is_same_v<T, c64>
                                               ? 4
                                               : 3;

    int step;                  // the blocks that the threads cover at once
    Divisor by_size, by_line;  // a line is a row of a block if `row_major`, else a column
    bool row_major;

    union Shared {
        typename RowTiles<I>::Shared tiling;
        T products[threads * depth];  // block after block, each by columns
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        const auto& a = this->matrix;
        for (auto index : block.tiles(this->tiling.count)) {
            const RowTile<I> tile = this->tiling.tile(block, shared.tiling, index);
            TileRows rows(block, this->tiling.matrix, tile);
            if (tile.last() > tile.first()) stage(block, tile, shared.products);
            block.sync();
            this->add_rows(block, rows, index, 0, [&](int first, int row, Range<int> terms) {
                const int start = (first - tile.first()) * a.rows * a.cols + row;
                const Range<int> own{start + terms.first * a.rows, start + terms.last * a.rows,
                                     terms.step * a.rows};
                return sum_over(own, [&](int k) { return shared.products[k]; });
            });
        }
    }

private:
    DEVICE void stage(auto block, const RowTile<I>& tile, T* products) const {
        const auto& a = this->matrix;
        const int size = a.rows * a.cols, count = tile.end.entry - tile.begin.entry;
        // Threads past the last whole block repeat the loads of the first ones.
        const int thread = block.thread() - (block.thread() < step * size ? 0 : step * size);
        const int first = thread / by_size, within = thread - first * size;
        const int line = within / by_line, rest = within - line * (row_major ? a.cols : a.rows);
        const int i = row_major ? line : rest, j = row_major ? rest : line;

        const J* const columns = a.columns + tile.begin.entry;
        const A* const values = a.values + (i64{tile.begin.entry} * size + within);
        const X* const x = this->vectors.x + (j - a.base * a.cols);
        T* const out = products + (j * a.rows + i);

        const ClampedBatch<depth> batch({first, count, step});
        const auto at = batch.map([&](u32 b) { return columns[b]; });
        const auto entries = batch.map([&](u32 b) { return load_once(values + b * size); });
        end_stage(block.wave());
        const auto dense =
            batch.map([&](u32, J column) { return x[widened(column) * u32(a.cols)]; }, at);
        end_stage(block.wave());
        if (thread != block.thread()) return;
        batch.each([&](int b, bool, A u, X v) { out[b * size] = product<T>(u, v); }, entries,
                   dense);
    }
};

template <class Precisions>
using BsrmvKernels = Each<Bsrmv, IndexPairs, Precisions>;

using BsrmvStagedKernels = Each<BsrmvStaged, IndexPairs, UniformPrecisions>;
using BsrmvPackedKernels = Concat<Each<Bsrmv, List<List<i32, i32>>, PackedPrecisions>,
                                  Each<BsrmvStaged, List<List<i32, i32>>, PackedPrecisions>>;

}  // namespace anysparse
