#pragma once

#include "ops/primitives/row_tiles.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// Writes every cut of a tiling.
template <class I>
struct FindCuts {
    static constexpr int threads = 256;
    static constexpr int lanes = 8;  // per cut: fewer dependent loads than a binary search
    static constexpr int cuts_per_tile = threads / lanes;

    RowTiles<I> tiling;
    Cut* cuts;

    DEVICE void operator()(auto block) const {
        const auto group = block.group(lanes);
        for (auto tile : block.tiles(ceil_div(tiling.count + 1, cuts_per_tile))) {
            const i64 first = tile * cuts_per_tile;
            for (auto i : group.items(min<i64>(cuts_per_tile, tiling.count + 1 - first))) {
                const Cut cut = tiling.search(group, first + i);
                if (group.leads()) cuts[first + i] = cut;
            }
        }
    }
};

using RowTileKernels = Each<FindCuts, Indices>;

}  // namespace anysparse
