#pragma once

#include "ops/level3/spmm_tile.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// C = alpha * A * B + beta * C. `Entries` is one of the classes in spmm_entries.hpp.
template <class Entries>
struct Spmm {
    using I = typename Entries::Index;
    using Factor = typename Entries::Factor;
    using X = typename Entries::Operand;
    using T = typename Entries::Value;
    static constexpr int threads = spmm_threads, resident_blocks = Entries::resident_blocks;
    static constexpr int least_log_lanes = Entries::least_log_lanes;

    RowTiles<I> tiling;
    Factor a;
    DenseFactors<X, T> dense;
    SplitRows<T> splits;  // for every panel of every member
    i64 shares;
    u32 panels;
    int log_lanes;  // a panel has widest<T> columns for each lane
    bool conjugate;

    union Shared {
        typename RowTiles<I>::Shared tiling;
        SpmmShared<Entries> tile;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(shares)) {
            const SpmmShare share(index, tiling.count, panels);
            const int width = widest<T> << log_lanes;
            const Factor member = a.from(share.member);
            const auto panel = dense.part(i64{share.panel} * width, width, share.member);
            RowTiles<I> tiles = tiling;
            tiles.matrix.offsets = member.offsets;
            const RowTile<I> tile = tiles.tile(block, shared.tiling, share.tile);

            if constexpr (block.serial) {
                // The CPU is given only B with wide rows, and stores to C in one way.
                if constexpr (Entries::serves_cpu) multiply_serially(member, tile, panel);
            } else {
                const i64 earlier = index - share.tile;
                const SplitRows<T> own{splits.counters + earlier,
                                       splits.slots + 2 * earlier * Entries::shape(a).rows * width};
                SpmmTile<decltype(block), Entries>(block, member, tile, panel, conjugate, log_lanes,
                                                   shared.tile)
                    .run(tiles, share.tile, own);
            }
        }
    }

private:
    /// A CPU thread stages nothing, and finishes each row that begins in its tile.
    DEVICE void multiply_serially(const Factor& member, const RowTile<I>& tile,
                                  const DenseFactors<X, T>& panel) const {
        if (Update<T>{panel.alpha.load(), panel.beta.load()}.changes_nothing()) return;
        constexpr int many = 4 * widest<T>;
        for (i64 row = tile.first_whole_row(); row < tile.end.row() + tile.end.splits(); ++row) {
            for (i64 i = 0; i < Entries::shape(a).rows; ++i) {
                i64 column = 0;
                for (; column + many <= panel.c.cols; column += many)
                    multiply_run<many>(member, panel, row, i, column);
                for (; column < panel.c.cols; column += widest<T>)
                    multiply_run<widest<T>>(member, panel, row, i, column);
            }
        }
    }

    /// N adjacent elements of row i of a block row, few enough to stay in registers.
    template <int N>
    DEVICE void multiply_run(const Factor& member, const DenseFactors<X, T>& panel, i64 row, i64 i,
                             i64 left) const {
        const BlockShape shape = Entries::shape(a);
        T sums[N]{};
        const auto add = [&](auto stored, i64 b_row) {
            const T value = conj_if(conjugate != panel.conjugate_b, convert<T>(stored));
            const X* const operands = panel.b.values + b_row * panel.b.row_stride + left;
            for (int j = 0; j < N; ++j)
                sums[j] += product<T>(value, operands[j]);
        };
        for (i64 k = member.start(row), last = member.start(row + 1); k < last; ++k) {
            if constexpr (Entries::height == 1) {
                add(member.values[k], member.columns[k * member.index_step] - member.base);
            } else {
                const i64 position = member.position(row, k), column = member.column(position);
                for (i64 j = 0; member.has_column(column) && j < shape.cols; ++j)
                    add(member.value(position, i, j), column * shape.cols + j);
            }
        }
        const Update<T> update{panel.alpha.load(), panel.beta.load()};
        for (int j = 0; j < min<i64>(N, panel.c.cols - left); ++j)
            update(&panel.c(row * shape.rows + i, left + j), conj_if(panel.conjugate_b, sums[j]));
    }
};

template <class I, class J, class A, class X, class T, class Operands>
using Csrmm = Spmm<StagedEntries<I, J, A, X, T, Operands>>;

template <class I, class J, class A, class X, class T>
using Bsrmm = Spmm<BlockEntries<I, J, A, X, T, sizeof(T) <= 8 ? 4 : 2>>;

/// For high blocks. Only with f32 do so many sums fit in registers and shared memory.
template <class I, class J>
using TallBsrmm = Spmm<BlockEntries<I, J, f32, f32, f32, 8>>;

template <class... T>
using CsrmmKernels = Each<Csrmm, IndexPairs, Uniform<T...>, List<BothWide, WideB, AnyStrides>>;

using NarrowCsrmmKernels = Each<Csrmm, IndexPairs, NarrowPrecisions, List<WideB>>;

template <class Precisions>
using BsrmmKernels = Each<Bsrmm, IndexPairs, Precisions>;
using RealBsrmmKernels = Concat<BsrmmKernels<Uniform<f32, f64>>, Each<TallBsrmm, IndexPairs>>;

}  // namespace anysparse
