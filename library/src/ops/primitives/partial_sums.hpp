#pragma once

#include "device/atomics.hpp"
#include "device/batch.hpp"

namespace anysparse {

/// Sums that waves of several blocks contribute to, finished within the same launch and in a fixed
/// order. Each wave leaves its part in a slot; the last to do so adds up the slots.
template <class T>
struct PartialSums {
    T* slots;
    u32* counters;  // zero before and after the launch

    /// Hands in `sum` as part `part` of the `parts` that share `counter`; part p has slot_of(p).
    /// True for the last wave to do so, whose `sum` becomes the total.
    DEVICE bool finish(auto wave, i64 counter, int parts, int part, auto slot_of, T& sum) const {
        bool last = false;
        if (wave.leads()) {
            slots[slot_of(part)] = sum;
            last = arrives_last(counters + counter, parts);
        }
        if (!wave.ballot(last)) return false;
        const auto slot = [&](int p) { return load_coherent(slots + slot_of(p)); };
        sum = wave.sum(sum_over(wave.lanes(0, parts), slot));
        return true;
    }

    /// As `finish`, for the part that `tile` has of a row that is split among `tiles`. Each tile
    /// has a counter and two slots, since it may end one split row and begin another.
    DEVICE bool finish_row(auto wave, Range<i64> tiles, i64 tile, T& sum) const {
        const auto slot_of = [&](int part) { return 2 * (tiles.first + part) + (part == 0); };
        return finish(wave, tiles.first, tiles.last - tiles.first, tile - tiles.first, slot_of,
                      sum);
    }
};

}  // namespace anysparse
