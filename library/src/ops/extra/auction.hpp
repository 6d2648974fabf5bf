#pragma once

#include "device/shared_atomics.hpp"
#include "ops/extra/term_index.hpp"

namespace anysparse {

/// Lets a block's terms be added one after another where they meet. In each round the waiting terms
/// bid for their places, and the earliest wins.
class Auction {
public:
    static constexpr int depth = long_row_depth, lots = 2048;

    struct Shared {
        u32 bids[lots];  // the round, then the bidder
        u32 last_contested;
    };

    DEVICE explicit Auction(Shared& shared) : shared_(shared) {}

    /// The whole block calls add(i), in turn, for each of its places that is not negative.
    template <class Place>
    DEVICE void run(auto block, const Place (&places)[depth], auto add) {
        bool waits[depth];
        UNROLL
        for (int i = 0; i < depth; ++i) {
            waits[i] = places[i] >= 0;
            if (block.serial && waits[i]) add(i);
        }
        if (block.serial) return;
        if (round_ >= last_first_round) reset(block);
        do {
            const u32 top = ++round_ * bidders + bidders - 1 - block.thread();
            UNROLL
            for (int i = 0; i < depth; ++i)
                if (waits[i]) shared_max(lot(places[i]), top - i * block.size);
            block.sync();
            bool any = false;
            UNROLL
            for (int i = 0; i < depth; ++i) {
                if (waits[i] && *lot(places[i]) == top - i * block.size) {
                    add(i);
                    waits[i] = false;
                }
                any |= waits[i];
            }
            if (block.wave().ballot(any) && block.wave().leads())
                shared_max(&shared_.last_contested, round_);
            block.sync();
        } while (shared_.last_contested == round_);
    }

private:
    static constexpr u32 bidders = depth * long_row_threads;
    static constexpr u32 last_first_round = UINT32_MAX / bidders - bidders;

    DEVICE u32* lot(i64 place) const { return shared_.bids + (place & (lots - 1)); }

    DEVICE void reset(auto block) {
        block.sync();
        for (int place : block.threads(lots))
            shared_.bids[place] = 0;
        if (block.leads()) shared_.last_contested = 0;
        round_ = 0;
        block.sync();
    }

    Shared& shared_;
    u32 round_ = last_first_round;
};

}  // namespace anysparse
