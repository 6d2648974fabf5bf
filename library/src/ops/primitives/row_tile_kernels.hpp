#pragma once

#include "ops/primitives/row_tiles.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// Writes every cut of a tiling.
template <class I>
struct FindCuts {
    static constexpr int threads = 256;
    static constexpr int lanes = 8;  // for each cut: fewer dependent loads than a binary search
    static constexpr int cuts_per_tile = threads / lanes;

    RowTiles<I> tiling;
    Cut<I>* cuts;
    u32* splits;  // null, or a count of the cuts that split a row, which starts at zero

    DEVICE void operator()(auto block) const {
        const auto group = block.group(lanes);
        for (auto tile : block.tiles(ceil_div(tiling.count + 1, cuts_per_tile))) {
            const i64 first = tile * cuts_per_tile;
            for (auto i : group.items(min<i64>(cuts_per_tile, tiling.count + 1 - first))) {
                const Cut<I> cut = tiling.search(group, first + i);
                if (!group.leads()) continue;
                cuts[first + i] = cut;
                if (splits && cut.splits()) fetch_add(splits, 1);
            }
        }
    }
};

using RowTileKernels = Each<FindCuts, Indices>;

}  // namespace anysparse
