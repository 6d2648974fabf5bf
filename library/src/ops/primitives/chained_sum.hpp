#pragma once

#include "device/block_scan.hpp"
#include "device/board.hpp"

namespace anysparse {

/// A running sum over the tiles of one launch. A tile publishes its own count, adds up those before
/// it as far back as a finished sum, and then publishes its own finished sum.
struct ChainedSum {
    /// Sums stop growing here.
    static constexpr i64 ceiling = i64{1} << 52;

    i64 tiles;
    u32* counters;  // counters_for(tiles) of them, from a Workspace

    static constexpr i64 counters_for(i64 tiles) { return 2 + 2 * tiles; }

    struct Shared {
        SumStorage<i64> sums;
        u32 ticket;
    };

    /// Calls visit(tile) for the block's share of a launch over Tiles{tiles}. A tile starts only
    /// after those before it.
    DEVICE void each(auto block, Shared& shared, auto visit) const {
        for ([[maybe_unused]] auto turn : block.tiles(tiles))
            visit(i64{take_ticket(block, counters, shared.ticket)} - 1);
    }

    /// The sum of the counts of earlier tiles. The whole block calls this once for each tile.
    DEVICE i64 before(auto block, Shared& shared, i64 tile, i64 count) const {
        if (block.leads()) board().publish(tile, 4 * count + own);
        i64 sum = 0;
        for (i64 end = tile; end > 0; end -= block.size)
            if (look_back(block, shared, end, sum)) break;
        if (block.leads()) board().publish(tile, 4 * min(sum + count, ceiling) + finished);
        if (block.wave().index() == 0) leave(block.wave());
        return sum;
    }

private:
    /// The low bits of a tile's slot, which is zero until it is published.
    static constexpr u64 own = 1, finished = 2;

    DEVICE Board<u64> board() const { return {reinterpret_cast<u64*>(counters + 2)}; }

    /// Each thread takes one of the tiles before `end`. Tells whether the sum is now complete.
    DEVICE bool look_back(auto block, Shared& shared, i64 end, i64& sum) const {
        const i64 tile = end - 1 - block.thread();
        u64 slot = tile < 0 ? finished : 0;
        wait_for_all(block, [&] { return slot != 0 || (slot = board().peek(tile)) != 0; });
        const i64 nearest =
            reduce_block<decltype(block), i64>(block, slot & finished ? block.thread() : block.size,
                                               shared.sums, [](i64 a, i64 b) { return min(a, b); });
        sum = min(sum + block.sum(i64(block.thread() <= nearest ? slot / 4 : 0), shared.sums),
                  ceiling);
        return nearest < block.size;
    }

    /// The last tile to leave clears the counters.
    DEVICE void leave(auto wave) const {
        if (!wave.ballot(wave.leads() && arrives_last(counters + 1, tiles))) return;
        for (i64 tile : wave.lanes(i64{0}, tiles))
            board().slots[tile] = 0;
        if (wave.leads()) counters[0] = 0;
    }
};

}  // namespace anysparse
