#pragma once

#include "ops/level3/spmm_serial.hpp"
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
            const auto share = SpmmShare::at(index, tiling.count, panels);
            const int width = widest<T> << log_lanes;
            const Factor member = a.from(share.member);
            const auto panel = dense.part(i64{share.panel} * width, width, share.member);
            RowTiles<I> tiles = tiling;
            tiles.matrix.offsets = member.offsets;
            const RowTile<I> tile = tiles.tile(block, shared.tiling, share.tile);

            if constexpr (block.serial) {
                // The CPU is given only B with wide rows, and stores to C in one way.
                // It finishes each row that begins in its tile.
                if constexpr (Entries::serves_cpu)
                    multiply_serially<(Entries::height > 1)>(
                        member, panel, conjugate,
                        {tile.first_whole_row(), tile.end.row() + tile.end.splits(), 1});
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
