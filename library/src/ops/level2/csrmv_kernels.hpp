#pragma once

#include "device/scatter.hpp"
#include "device/whole_loads.hpp"
#include "ops/level2/csr_entries.hpp"
#include "ops/level2/row_sums.hpp"
#include "ops/level2/serial_rows.hpp"
#include "ops/level2/vectors.hpp"
#include "ops/primitives/partial_sums.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// The entries that one block stages: as many loads in flight as fit in 40 registers a thread.
inline constexpr int csrmv_threads = 256, csrmv_depth = 9;
inline constexpr int csrmv_capacity = csrmv_threads * csrmv_depth;

/// y = alpha * A * x + beta * y. A block stages the products of one tile in shared memory, reading
/// the matrix in order, and then adds up each row. The sums have a fixed order.
template <class I, class Columns, class Entries, class X, class T>
struct CsrProduct {
    static constexpr int threads = csrmv_threads;
    static constexpr int resident_blocks = sizeof(T) > 8                    ? 3
                                           : sizeof(I) > 4 || is_complex<T> ? 5
                                                                            : 6;

    RowTiles<I> tiling;
    Columns columns;  // these two are from csr_entries.hpp
    Entries values;
    Vectors<X, T> vectors;
    PartialSums<T> partials;  // if rows are split: a counter and two slots for each tile
    bool conjugate;

    union Shared {
        typename RowTiles<I>::Shared tiling;
        alignas(sizeof(T)) T products[csrmv_capacity];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(tiling.count)) {
            const RowTile<I> tile = tiling.tile(block, shared.tiling, index);
            with_whole_loads(
                [&](auto* stored, auto* x) { multiply(block, shared, index, tile, stored, x); },
                values.stored, vectors.x);
        }
    }

private:
    DEVICE void multiply(auto block, Shared& shared, i64 index, const RowTile<I>& tile,
                         const auto* stored, const auto* x) const {
        const auto window = columns.window(index);
        const auto* tile_columns = columns.stored + tile.origin();
        const auto* tile_values = stored + tile.origin();
        const auto* operands = x + window.first;
        const auto operand = [&](int, typename Columns::Stored at) { return operands[window(at)]; };
        const auto term = [&](auto value, X b) { return product<T>(conj_if(conjugate, value), b); };

        if constexpr (block.serial) {  // staging gains nothing on the CPU
            const SerialRows whole{
                tile_columns, [&](i64 k) { return conj_if(conjugate, values(tile_values[k])); },
                [&](auto at) { return operand(0, at); }};
            whole.multiply(tiling.matrix, tile, vectors.update(), vectors.y);
            TileRows rows(block, tiling.matrix, tile);
            add_rows(block, rows, index, [&](int k) {
                return term(values(tile_values[k]), operand(k, tile_columns[k]));
            });
        } else {
            const Batch<csrmv_depth, int> batch(block.threads(tile.last()));
            const auto at = batch.load(tile_columns, window.any);
            const auto sources = batch.load(tile_values);
            TileRows rows(block, tiling.matrix, tile);
            const auto all = batch.padded();
            const auto dense = all.map(operand, at);
            const auto entries = all.map([&](int, auto source) { return values(source); }, sources);
            all.each([&](int k, auto a, X b) { shared.products[k] = term(a, b); }, entries, dense);
            block.sync();
            add_rows(block, rows, index, [&](int k) { return shared.products[k]; });
        }
    }

    /// On the CPU only the split rows are left.
    DEVICE void add_rows(auto block, auto& rows, i64 tile, auto term_at) const {
        const auto sums = row_sums(vectors.update(), vectors.y, term_at);
        if constexpr (!block.serial) sums.store_whole(rows);
        sums.store_split(rows, [&](auto wave, I row, T& sum) {
            return partials.finish_row(wave, tiling.sharing(row), tile, sum);
        });
    }
};

template <class I, class J, class A, class X, class T>
using Csrmv = CsrProduct<I, WholeColumns<J>, OwnValues<A>, X, T>;

/// The two kernels for a matrix whose pattern is fixed.
template <class I, class T>
using NarrowCsrmv = CsrProduct<I, NarrowColumns, OwnValues<T>, T, T>;
template <class I, class J, class T>
using PermutedCsrmv = CsrProduct<I, WholeColumns<J>, PermutedValues<I, T>, T, T>;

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
using UsualCsrmvKernels = Each<Csrmv, List<List<i32, i32>>, Uniform<f32, f64>>;
using OtherRealCsrmvKernels =
    Concat<Each<Csrmv, List<List<i64, i32>, List<i64, i64>>, Uniform<f32, f64>>,
           Each<CsrmvScatter, IndexPairs, Uniform<f32, f64>>>;
using FixedCsrmvKernels =
    Concat<Each<NarrowCsrmv, Indices, Values>, Each<PermutedCsrmv, IndexPairs, Values>>;

}  // namespace anysparse
