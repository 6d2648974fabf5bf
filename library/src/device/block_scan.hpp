#pragma once

#include "device/block.hpp"

// Collectives over a whole block, which every thread must reach. Their storage can be used again
// at once.
namespace anysparse {

template <class T>
struct Prefix {
    T before;  // the sum over the threads before this one
    T total;
};

template <class Block, class T>
DEVICE Prefix<T> exclusive_sum(Block block, T value, SumStorage<T>& storage) {
    if constexpr (Block::serial) return {T{}, value};
    const auto wave = block.wave();
    const T through = wave.inclusive_sum(value);
    if (wave.lane() == wave.width() - 1) storage.waves[wave.index()] = through;
    block.sync();
    const T of_wave = wave.lane() < wave.count() ? storage.waves[wave.lane()] : T{};
    block.sync();
    const T through_wave = wave.inclusive_sum(of_wave);
    return {wave.shuffle(through_wave - of_wave, wave.index()) + through - value,
            wave.shuffle(through_wave, wave.count() - 1)};
}

}  // namespace anysparse
