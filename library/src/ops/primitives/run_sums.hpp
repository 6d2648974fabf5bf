#pragma once

#include "device/block.hpp"

namespace anysparse {

/// The sums of the runs of equal keys among `Threads * Depth` values in shared memory, in a fixed
/// order. Each thread takes consecutive values, so an odd `Depth` avoids bank conflicts. GPU only.
template <class T, int Threads, int Depth>
class RunSums {
public:
    static constexpr int capacity = Threads * Depth;

    struct Shared {
        T values[capacity];
        T open_sums[Threads / 32];  // of the run that is open at the end of each wave
        bool closes[Threads / 32];  // whether any run ends in the wave
        u16 keys[capacity];
    };

    /// For the whole block, after a barrier. On return all the values are zero.
    DEVICE RunSums(auto block, Shared& shared) {
        const int first = block.thread() * Depth;
        int next = shared.keys[first];
        T open{};
        bool closes = false;
        UNROLL
        for (int i = 0; i < Depth; ++i) {
            const int key = next;
            next = i + 1 < Depth || first + Depth < capacity ? shared.keys[first + i + 1] : goes_on;
            sums_[i] = open += shared.values[first + i];
            shared.values[first + i] = T{};
            keys_[i] = key != next ? key : goes_on;
            if (key != next) open = T{};
            closes |= key != next;
        }
        T earlier = open_before(block, shared, open, closes);
        UNROLL
        for (int i = 0; i < Depth; ++i) {
            sums_[i] += earlier;
            if (keys_[i] != goes_on) earlier = T{};
        }
    }

    /// Calls visit(key, sum) for each run that ends in this thread, and with some negative keys.
    DEVICE void operator()(auto visit) const {
        UNROLL
        for (int i = 0; i < Depth; ++i)
            visit(keys_[i], sums_[i]);
    }

private:
    static constexpr int goes_on = -1;

    /// What earlier threads have of the run that is open where this thread begins.
    DEVICE static T open_before(auto block, Shared& shared, T open, bool closes) {
        const auto wave = block.wave();
        const int lane = wave.lane();
        const LaneMask closing = wave.ballot(closes);
        const int start = 63 - __builtin_clzll((closing & lowest_lanes(lane + 1)) | 1);
        UNROLL
        for (int distance = 1; distance < block.wave_size; distance *= 2) {
            const T part = wave.shuffle(open, max(lane - distance, 0));
            if (lane - distance >= start) open += part;
        }
        if (lane == block.wave_size - 1) {
            shared.open_sums[wave.index()] = open;
            shared.closes[wave.index()] = closing != 0;
        }
        T sum = wave.shuffle(open, max(lane - 1, 0));
        if (lane == 0) sum = T{};
        block.sync();
        bool found = closing & lowest_lanes(lane);
        for (int w = wave.index() - 1; w >= 0 && !found; --w) {
            sum += shared.open_sums[w];
            found = shared.closes[w];
        }
        return sum;
    }

    int keys_[Depth];
    T sums_[Depth];
};

}  // namespace anysparse
