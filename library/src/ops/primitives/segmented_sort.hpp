#pragma once

#include "ops/primitives/row_tile_plan.hpp"
#include "ops/primitives/scratch.hpp"
#include "ops/primitives/segmented_sort_kernels.hpp"

namespace anysparse::ops {

/// A stable sort, in place, of the keys within each row, whatever the rows' lengths. (I, K) is one
/// of IndexPairs. See scratch.hpp for how to make one.
template <class I, class K>
class SegmentedSort {
public:
    SegmentedSort(Scratch& scratch, i64 nnz, std::size_t payload_element_bytes = 0)
        : spare_keys_(scratch.take<K>(nnz)),
          spare_payload_(scratch.take<u32>(nnz * payload_element_bytes / 4)) {}

    void run(Context& ctx, RowOffsets<I> rows, K* keys, Payload payload = {}) const {
        if (rows.rows == 0 || rows.nnz == 0) return;
        const Tiling<I> tiling(ctx, rows, sort_capacity, nullptr);
        const Tiles tiles{tiling.tiles.count};
        const Segments<I, K> segments{tiling.tiles, keys, spare_keys_, payload, spare_payload_};
        ctx.launch(tiles, SortTiles<I, K>{segments});
        // The host does not know the longest row, so it queues rounds for one that has every entry.
        for (int round = 0; round < merge_rounds(tiles.count); ++round)
            ctx.launch(tiles, MergePieces<I, K>{segments, round});
    }

private:
    K* spare_keys_;
    u32* spare_payload_;
};

}  // namespace anysparse::ops
