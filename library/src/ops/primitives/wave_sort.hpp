#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// Where sort_in_wave leaves a rank. The gaps keep the lanes' stretches in different banks.
constexpr int spaced(int rank) {
    return rank + (u32(rank) >> 5);
}

namespace detail {

/// Orders each key with the one whose place differs in the bits of `mask`.
template <class Key, int PerLane>
DEVICE void order_in_lane(Key (&keys)[PerLane], int mask) {
    UNROLL
    for (int i = 0; i < PerLane; ++i) {
        if ((i ^ mask) < i) continue;
        const Key low = min(keys[i], keys[i ^ mask]), high = max(keys[i], keys[i ^ mask]);
        keys[i] = low;
        keys[i ^ mask] = high;
    }
}

/// Sorts each of a lane's bitonic runs of `length` keys.
template <class Key, int PerLane>
DEVICE void finish_in_lane(Key (&keys)[PerLane], int length) {
    UNROLL
    for (int stride = PerLane / 2; stride > 0; stride /= 2)
        if (stride < length) order_in_lane(keys, stride);
}

/// Orders each key with one of lane `other`: in the same place, or in the opposite one.
template <bool Opposite, class Key, int PerLane>
DEVICE void order_across_lanes(auto wave, Key (&keys)[PerLane], int other) {
    Key theirs[PerLane];
    UNROLL
    for (int i = 0; i < PerLane; ++i)
        theirs[i] = wave.shuffle(keys[Opposite ? PerLane - 1 - i : i], other);
    UNROLL
    for (int i = 0; i < PerLane; ++i)
        keys[i] = (theirs[i] < keys[i]) == (wave.lane() < other) ? theirs[i] : keys[i];
}

}  // namespace detail

/// Sorts at most `Most` unsigned keys in shared memory, into `keys[spaced(rank)]`. It is a bitonic
/// network in the registers of a whole wave, so its time does not depend on the keys.
template <int Most, class Block, class Key, int PerLane = 1>
DEVICE void sort_in_wave(Block block, Key* keys, int count) {
    if constexpr (constexpr int size = PerLane * Block::wave_size; size < Most)
        if (count > size) return sort_in_wave<Most, Block, Key, 2 * PerLane>(block, keys, count);
    const auto wave = block.wave();
    Key held[PerLane];
    wave.sync();
    UNROLL
    for (int i = 0; i < PerLane; ++i) {
        const int k = i * Block::wave_size + wave.lane();
        held[i] = k < count ? keys[k] : ~Key{0};
    }
    UNROLL
    for (int step = 0; step < __builtin_ctz(PerLane); ++step) {
        const int length = 2 << step;
        detail::order_in_lane(held, length - 1);
        detail::finish_in_lane(held, length / 2);
    }
    for (int lanes = 2; lanes <= Block::wave_size; lanes *= 2) {
        detail::order_across_lanes<true>(wave, held, wave.lane() ^ (lanes - 1));
        for (int stride = lanes / 4; stride > 0; stride /= 2)
            detail::order_across_lanes<false>(wave, held, wave.lane() ^ stride);
        detail::finish_in_lane(held, PerLane);
    }
    wave.sync();
    UNROLL
    for (int i = 0; i < PerLane; ++i)
        keys[spaced(wave.lane() * PerLane + i)] = held[i];
    wave.sync();
}

}  // namespace anysparse
