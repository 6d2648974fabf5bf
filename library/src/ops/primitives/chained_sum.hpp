#pragma once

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
        i64 before;
        u32 ticket;
    };

    /// Calls visit(tile) for the block's share of a launch over Tiles{tiles}. A tile starts only
    /// after those before it.
    DEVICE void each(auto block, Shared& shared, auto visit) const {
        for ([[maybe_unused]] auto turn : block.tiles(tiles))
            visit(i64{take_ticket(block, counters, shared.ticket)} - 1);
    }

    /// The sum of the counts of earlier tiles. The whole block calls this once for each tile. It
    /// holds a barrier.
    DEVICE i64 before(auto block, Shared& shared, i64 tile, i64 count) const {
        const auto wave = block.wave();
        // The last wave tends to have the least other work.
        const bool in_charge = wave.index() == wave.count() - 1;
        if (in_charge) {
            if (wave.leads()) board().publish(tile, 4 * count + own);
            i64 sum = 0;
            for (i64 end = tile; end > 0; end -= depth * wave.width())
                if (look_back(block, end, sum)) break;
            if (wave.leads()) {
                board().publish(tile, 4 * min(sum + count, ceiling) + finished);
                shared.before = sum;
            }
        }
        block.sync();
        if (in_charge) leave(wave);
        return shared.before;
    }

private:
    /// The low bits of a tile's slot, which is zero until it is published.
    static constexpr i64 own = 1, finished = 2;
    static constexpr int depth = 4;

    DEVICE Board<i64> board() const { return {reinterpret_cast<i64*>(counters + 2)}; }

    /// Each lane takes `depth` of the tiles before `end`. Tells whether the sum is now complete.
    DEVICE bool look_back(auto block, i64 end, i64& sum) const {
        const auto wave = block.wave();
        const auto slot_at = [&](int i) {
            const i64 tile = end - 1 - i * wave.width() - wave.lane();
            return tile < 0 ? finished : board().peek(tile);
        };
        i64 slots[depth];
        UNROLL
        for (int i = 0; i < depth; ++i)
            slots[i] = slot_at(i);
        i64 part = 0;
        LaneMask ends = 0;
        UNROLL
        for (int i = 0; i < depth; ++i) {
            if (ends) break;
            i64& slot = slots[i];
            wait_for_all(block, [&] { return slot != 0 || (slot = slot_at(i)) != 0; });
            ends = wave.ballot(slot & finished);
            if (!(ends & lowest_lanes(wave.lane()))) part += slot / 4;
        }
        sum = min(sum + wave.sum(part), ceiling);
        return ends != 0;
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
