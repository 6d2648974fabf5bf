#pragma once

#include "device/batch.hpp"
#include "device/scatter.hpp"
#include "ops/primitives/partial_sums.hpp"
#include "ops/primitives/row_tiles.hpp"
#include "ops/primitives/scale_kernels.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// The most entries in one tile of a CSR product.
inline constexpr int csrmv_tile_entries = 2048;

/// y = alpha * A * x + beta * y. A block stages the products of one tile in shared memory, reading
/// the matrix in order, and then adds up each row. The sums have a fixed order.
template <class I, class J, class A, class X, class T>
struct Csrmv {
    static constexpr int threads = 256;
    static constexpr int capacity = csrmv_tile_entries;

    RowTiles<I> tiling;
    const J* columns;
    const A* values;
    const X* x;
    T* y;
    Scalar<T> alpha, beta;
    PartialSums<T> partials;  // for rows that are split: two slots and a counter for each tile
    bool conjugate;

    struct Shared {
        T products[capacity];
        std::int16_t starts[capacity + 2];
        typename RowTiles<I>::Shared tiling;
        typename PartialSums<T>::Shared partials;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        const Update<T> update{alpha.load(), beta.load()};
        if (update.alpha == T{}) return scale(block, update.beta, tiling.matrix.rows, y);

        for (auto index : block.tiles(tiling.count)) {
            const RowTile tile = tiling.tile(block, shared.tiling, index);
            stage(block, shared, tile);
            block.sync();

            const int rows = tile.rows();
            const bool continues_row = shared.starts[0] < 0;
            const bool begins_row =
                shared.starts[rows] >= 0 && shared.starts[rows] < tile.entries();
            const auto bounds = [&](int row) {
                return Range<int>{shared.starts[row], shared.starts[row + 1], 1};
            };
            const int first_whole = continues_row;
            visit_rows(
                block, rows - first_whole, [&](int row) { return bounds(row + first_whole); },
                [&](auto group, int row, int first, int last) {
                    const T sum = group.sum(add(block, shared, tile, group.lanes(first, last)));
                    if (group.leads()) update(y[tile.begin.row + first_whole + row], sum);
                });

            for (int side = !continues_row; side <= int{begins_row}; ++side) {
                const int first = side ? shared.starts[rows] : 0;
                const int last = side || rows == 0 ? tile.entries() : shared.starts[1];
                const T part = add(block, shared, tile, block.threads(first, last));
                add_to_split_row(block, shared, side ? tile.end.row : tile.begin.row,
                                 2 * index + side, part, update);
            }
            block.sync();
        }
    }

private:
    DEVICE T term(A value, X operand) const {
        return product<T>(conj_if(conjugate, value), operand);
    }

    DEVICE void stage(auto block, Shared& shared, const RowTile& tile) const {
        const auto stage_starts = [&] {
            for (auto batch : batches<2>(block.threads(tile.rows() + 1)))
                batch.each([&](int row, int start) { shared.starts[row] = start; },
                           batch.map([&](int row) { return tiling.start(tile, row); }));
        };
        if constexpr (block.serial) return stage_starts();  // the CPU multiplies as it adds

        const J* tile_columns = columns + tile.begin.entry;
        const A* tile_values = values + tile.begin.entry;
        const X* operands = x - tiling.matrix.base;
        const Batch<capacity / threads, int> batch(block.threads(tile.entries()));
        const auto at = batch.map([&](int k) { return load_once(tile_columns + k); });
        const auto entries = batch.map([&](int k) { return load_once(tile_values + k); });
        stage_starts();
        const auto dense = batch.map([&](int, J column) { return operands[column]; }, at);
        batch.each([&](int k, A a, X b) { shared.products[k] = term(a, b); }, entries, dense);
    }

    DEVICE T add(auto block, const Shared& shared, const RowTile& tile, Range<int> entries) const {
        T sum{};
        for (int k : entries) {
            if constexpr (block.serial) {
                const i64 entry = tile.begin.entry + k;
                sum += term(values[entry], x[columns[entry] - tiling.matrix.base]);
            } else {
                sum += shared.products[k];
            }
        }
        return sum;
    }

    /// Tile t keeps its part of a row from an earlier tile in slot 2t, and of a row that goes on
    /// in slot 2t + 1. The last of the row's tiles to finish writes y.
    DEVICE void add_to_split_row(auto block, Shared& shared, i64 row, i64 slot, T part,
                                 Update<T> update) const {
        T sum = block.sum(part, shared.partials.sum);
        if (block.leads()) partials.slots[slot] = sum;
        const Range<i64> tiles = tiling.sharing(row);
        const auto slot_of = [&](i64 i) { return 2 * (tiles.first + i) + (i == 0); };
        const i64 parts = tiles.last - tiles.first;
        if (partials.finish(block, shared.partials, tiles.first, parts, slot_of, sum))
            if (block.leads()) update(y[row], sum);
    }
};

/// y += alpha * transpose(A) * x, in no fixed order.
template <class I, class J, class A, class X, class T>
struct CsrmvScatter {
    static constexpr int threads = 256;
    static constexpr int capacity = csrmv_tile_entries;

    RowTiles<I> tiling;
    const J* columns;
    const A* values;
    const X* x;
    T* y;
    i64 y_size;
    Scalar<T> alpha;
    bool conjugate;
    bool skip_diagonal;

    struct Shared {
        std::int16_t row_of[capacity];
        typename RowTiles<I>::Shared tiling;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        const T a = alpha.load();
        if (a == T{}) return;
        const Scatter out(block, y, y_size);

        for (auto index : out.tiles(tiling.count)) {
            const RowTile tile = tiling.tile(block, shared.tiling, index);
            tiling.label_entries(block, tile, shared.row_of);
            block.sync();

            const J* tile_columns = columns + tile.begin.entry;
            const A* tile_values = values + tile.begin.entry;
            for (auto batch : batches<4>(block.threads(tile.entries()))) {
                const auto at = batch.map([&](int k) { return load_once(tile_columns + k); });
                const auto entries = batch.map([&](int k) { return load_once(tile_values + k); });
                const auto scatter = [&](int k, J stored_column, A value) {
                    const i64 row = tile.begin.row + shared.row_of[k];
                    const J column = stored_column - tiling.matrix.base;
                    if (skip_diagonal && column == row) return;
                    out.add(column,
                            [&] { return a * product<T>(conj_if(conjugate, value), x[row]); });
                };
                batch.each(scatter, at, entries);
            }
            block.sync();
        }
    }
};

template <class Precisions>
using CsrmvKernels =
    Concat<Each<Csrmv, IndexPairs, Precisions>, Each<CsrmvScatter, IndexPairs, Precisions>>;

}  // namespace anysparse
