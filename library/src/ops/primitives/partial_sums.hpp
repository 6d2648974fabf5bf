#pragma once

#include "device/block.hpp"

namespace anysparse {

/// Sums that several blocks contribute to, finished within the same launch and in a fixed order.
/// Each block writes its part to a slot and calls `finish`; the last to do so adds up the slots.
template <class T>
struct PartialSums {
    T* slots;
    u32* counters;  // zero before and after the launch

    struct Shared {
        SumStorage<T> sum;
        bool last;
    };

    /// True, with the total in `total`, for the last of the `parts` blocks that share `counter`.
    DEVICE bool finish(auto block, Shared& shared, i64 counter, i64 parts, auto slot_of,
                       T& total) const {
        if (!block.arrives_last(counters + counter, parts, shared.last)) return false;
        T sum{};
        for (auto part : block.threads(parts))
            sum += load_coherent(slots + slot_of(part));
        total = block.sum(sum, shared.sum);
        return true;
    }
};

}  // namespace anysparse
