#pragma once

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
};

}  // namespace anysparse
