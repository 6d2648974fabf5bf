#pragma once

#include "ops/primitives/partial_sums.hpp"

namespace anysparse {

/// Hands in a block's sum for one of a launch's tiles, which have a slot each and share a counter.
/// True for one thread of the launch, whose `sum` becomes the total.
template <class T>
DEVICE bool finish_launch(auto block, PartialSums<T> partials, i64 tiles, i64 tile, T& sum) {
    const auto wave = block.wave();
    const auto slot_of = [](i64 part) { return part; };
    return wave.index() == 0 &&
           (tiles == 1 || partials.finish(wave, 0, tiles, tile, slot_of, sum)) && wave.leads();
}

}  // namespace anysparse
