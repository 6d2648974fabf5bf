#pragma once

#include "device/batch.hpp"
#include "device/scatter.hpp"
#include "ops/primitives/partial_sums.hpp"
#include "ops/primitives/tile_rows.hpp"
#include "ops/scalar.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// The entries that one block stages: as many loads in flight as fit in 40 registers a thread.
inline constexpr int csrmv_threads = 256, csrmv_depth = 9;
inline constexpr int csrmv_capacity = csrmv_threads * csrmv_depth;

/// y = alpha * A * x + beta * y. A block stages the products of one tile in shared memory, reading
/// the matrix in order, and then adds up each row. The sums have a fixed order.
template <class I, class J, class A, class X, class T>
struct Csrmv {
    static constexpr int threads = csrmv_threads;
    static constexpr int resident_blocks = sizeof(T) > 8                    ? 3
                                           : sizeof(I) > 4 || is_complex<T> ? 5
                                                                            : 6;

    RowTiles<I> tiling;
    const J* columns;
    const A* values;
    const X* x;
    T* y;
    Scalar<T> alpha, beta;
    PartialSums<T> partials;  // if rows are split: a counter and two slots for each tile
    bool conjugate;

    union Shared {
        typename RowTiles<I>::Shared tiling;
        T products[csrmv_capacity];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(tiling.count)) {
            const RowTile<I> tile = tiling.tile(block, shared.tiling, index);
            const J* tile_columns = columns + tile.origin();
            const A* tile_values = values + tile.origin();
            const X* operands = x - tiling.matrix.base;

            if constexpr (block.serial) {  // staging gains nothing on the CPU
                TileRows rows(block, tiling.matrix, tile);
                add_rows(rows, index,
                         [&](int k) { return term(tile_values[k], operands[tile_columns[k]]); });
            } else {
                const Batch<csrmv_depth, int> batch(block.threads(tile.last()));
                const auto at = batch.load(tile_columns, J(tiling.matrix.base));
                const auto entries = batch.load(tile_values);
                TileRows rows(block, tiling.matrix, tile);
                const auto all = batch.padded();
                const auto dense = all.map([&](int, J column) { return operands[column]; }, at);
                all.each([&](int k, A a, X b) { shared.products[k] = term(a, b); }, entries, dense);
                block.sync();
                add_rows(rows, index, [&](int k) { return shared.products[k]; });
            }
        }
    }

private:
    DEVICE T term(A value, X operand) const {
        return product<T>(conj_if(conjugate, value), operand);
    }

    DEVICE void add_rows(auto& rows, i64 tile, auto term_at) const {
        const Update<T> update{alpha.load(), beta.load()};
        if (update.changes_nothing()) return;
        const auto sum_of = [&](auto group, RowPiece<I> piece) {
            return group.sum(sum_over(group.lanes(piece.first, piece.last), term_at));
        };
        rows.each_whole([&](auto group, RowPiece<I> piece) {
            const T sum = sum_of(group, piece);
            if (piece.present && group.leads()) update(y + piece.row, sum);
        });
        rows.each_split([&](auto wave, RowPiece<I> piece) {
            T sum = sum_of(wave, piece);
            if (partials.finish_row(wave, tiling.sharing(piece.row), tile, sum))
                if (wave.leads()) update(y + piece.row, sum);
        });
    }
};

/// y += alpha * transpose(A) * x, in no fixed order.
template <class I, class J, class A, class X, class T>
struct CsrmvScatter {
    static constexpr int threads = csrmv_threads;

    RowTiles<I> tiling;
    const J* columns;
    const A* values;
    const X* x;
    T* y;
    i64 y_size;
    Scalar<T> alpha;
    bool conjugate;
    bool skip_diagonal;

    union Shared {
        typename RowTiles<I>::Shared tiling;
        u16 row_of[csrmv_capacity];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        const T a = alpha.load();
        if (a == T{}) return;
        const Scatter out(block, y, y_size);

        for (auto index : out.tiles(tiling.count)) {
            const RowTile<I> tile = tiling.tile(block, shared.tiling, index);
            TileRows(block, tiling.matrix, tile).label_entries(shared.row_of);
            block.sync();

            const auto scatter = [&](int k, J stored_column, A value) {
                const I row = tile.begin.row() + shared.row_of[k];
                const J column = stored_column - tiling.matrix.base;
                if (skip_diagonal && column == row) return;
                out.add(column, [&] { return a * product<T>(conj_if(conjugate, value), x[row]); });
            };
            for (auto batch : batches<4>(block.threads(tile.first(), tile.last())))
                batch.each(scatter, batch.load(columns + tile.origin()),
                           batch.load(values + tile.origin()));
        }
    }
};

template <class Precisions>
using CsrmvKernels =
    Concat<Each<Csrmv, IndexPairs, Precisions>, Each<CsrmvScatter, IndexPairs, Precisions>>;

}  // namespace anysparse
