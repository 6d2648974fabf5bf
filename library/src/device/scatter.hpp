#pragma once

#include "device/block.hpp"

namespace anysparse {

/// Adds terms into a vector at positions that any tile may hit. A GPU divides the tiles among its
/// blocks and adds atomically. Atomics are several times slower on the CPU, so there every block
/// walks all the tiles and adds only into the run of the vector that it owns.
template <class Block, class T>
class Scatter {
public:
    DEVICE Scatter(Block block, T* vector, i64 length)
        : block_(block), vector_(vector), owned_(block.items(length)) {}

    /// Takes the place of Block::tiles.
    DEVICE auto tiles(i64 n) const {
        if constexpr (Block::serial)
            return Range<i64>{0, n, 1};
        else
            return block_.tiles(n);
    }

    /// vector[position] += term(). The term is computed only by the block that adds it.
    DEVICE void add(i64 position, auto term) const {
        if constexpr (!Block::serial)
            atomic_add(vector_ + position, term());
        else if (position >= owned_.first && position < owned_.last)
            vector_[position] += term();
    }

private:
    Block block_;
    T* vector_;
    Range<i64> owned_;
};

}  // namespace anysparse
