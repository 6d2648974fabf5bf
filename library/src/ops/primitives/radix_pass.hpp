#pragma once

#include "device/batch.hpp"
#include "device/block_scan.hpp"

// One pass of a radix sort: count the digits of each tile, scan the counts, and move the tiles.
// Keys are of type K and positions of type I.
namespace anysparse {

inline constexpr int radix_threads = 512;
/// A thread of a GPU block looks after one bin.
inline constexpr int most_digit_bits = 9, most_bins = 1 << most_digit_bits;

/// The keys for each thread. Deep tiles store longer runs; shallow ones spread a small sort.
using DeepTiles = std::integral_constant<int, 16>;
using ShallowTiles = std::integral_constant<int, 4>;

/// What the kernels of a pass share.
template <class I, class K>
struct RadixPass {
    /// With no more tiles than this, each adds up the counts for itself, which saves a launch.
    static constexpr int most_unscanned = 96;

    const K* keys;
    i64 size;
    K lowest;
    int shift, bits;
    int tile_length, tiles;
    I* counts;  // the scan leaves the sums over earlier tiles, and the totals as one more tile

    constexpr int bins() const { return 1 << bits; }
    constexpr bool scanned() const { return tiles > most_unscanned; }
    DEVICE int digit(K key) const {
        return (std::make_unsigned_t<K>(key) - lowest) >> shift & (bins() - 1);
    }
    DEVICE i64 origin(int tile) const { return i64{tile} * tile_length; }
    DEVICE int size_of(int tile) const { return min<i64>(tile_length, size - origin(tile)); }

    /// The order suits the kernel that reads all the counts.
    DEVICE I& count(int tile, int bin) const {
        return counts[scanned() ? I(bin) * (tiles + 1) + tile : (tile << bits) + bin];
    }

    /// The keys of a bin in earlier tiles, and in all.
    DEVICE Prefix<I> prefix(int tile, int bin) const {
        if (scanned()) return {count(tile, bin), count(tiles, bin)};
        Prefix<I> sums{};
        const auto add = [&](int other, I keys) {
            sums.total += keys;
            if (other < tile) sums.before += keys;
        };
        for (auto batch : batches<24>(Range<int>{0, tiles, 1}))
            batch.each(add, batch.map([&](int other) { return count(other, bin); }));
        return sums;
    }
};

}  // namespace anysparse
