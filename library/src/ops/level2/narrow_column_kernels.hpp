#pragma once

#include "ops/index_array.hpp"
#include "ops/primitives/row_tiles.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// Writes the arrays of NarrowColumns, a tile for each wave.
template <class I>
struct FindNarrowColumns {
    static constexpr int threads = 256, tiles_per_block = 8;

    RowTiles<I> tiling;  // with its cuts
    IndicesIn columns;
    u16* low_bits;
    i64* lowest;
    u32* too_wide;  // counts the tiles whose columns are too far apart

    DEVICE void operator()(auto block) const {
        const auto wave = block.wave();
        for (auto run : block.tiles(ceil_div(tiling.count, tiles_per_block))) {
            const i64 first = run * tiles_per_block;
            for (auto i : wave.items(min<i64>(tiles_per_block, tiling.count - first)))
                narrow(wave, first + i);
        }
    }

private:
    DEVICE void narrow(auto wave, i64 index) const {
        const RowTile<I> tile{tiling.cuts[index], tiling.cuts[index + 1]};
        i64 low = tile.last() > 0 ? columns[tile.origin()] : 0, high = low;
        for (int k : wave.lanes(0, tile.last())) {
            const i64 column = columns[tile.origin() + k];
            low = min(low, column);
            high = max(high, column);
            if (k >= tile.first()) low_bits[tile.origin() + k] = column;
        }
        low = wave.reduce(low, [](i64 a, i64 b) { return min(a, b); });
        high = wave.reduce(high, [](i64 a, i64 b) { return max(a, b); });
        if (!wave.leads()) return;
        lowest[index] = low;
        if (high - low > UINT16_MAX) fetch_add(too_wide, 1);
    }
};

using NarrowColumnKernels = Each<FindNarrowColumns, Indices>;

}  // namespace anysparse
