#pragma once

#include "device/group.hpp"

namespace anysparse {

/// One bit for each element of a matrix, row by row, and the count of set bits before each word.
/// Each row starts a new word. The entries of a sparse matrix count as a single row.
struct Marks {
    static constexpr int word_bits = 64;

    i64 words_per_row, size;  // in words
    u64* words;
    i64* ranks;  // size + 1 of them. Until they are scanned, each word's own count.

    DEVICE void set(i64 word, u64 bits) const {
        words[word] = bits;
        ranks[word] = __builtin_popcountll(bits);
    }

    DEVICE bool is_set(u64 position) const {
        return words[position / word_bits] >> position % word_bits & 1;
    }

    /// How many bits are set before `position`, which may be the end.
    DEVICE i64 rank(i64 position) const {
        const i64 word = u64(position) / word_bits;
        const int bit = u64(position) % word_bits;
        return ranks[word] + (bit ? __builtin_popcountll(words[word] & lowest_lanes(bit)) : 0);
    }
};

/// The position of the set bit that has `rank` set bits below it.
DEVICE int select_bit(u64 bits, int rank) {
    const int in_low_half = __builtin_popcount(u32(bits));
    const bool high = rank >= in_low_half;
    const u32 half = high ? bits >> 32 : bits;
    if (high) rank -= in_low_half;
    int position = 0;
    UNROLL
    for (int step = 16; step > 0; step /= 2)
        if (__builtin_popcount(half & ((1U << (position + step)) - 1)) <= rank) position += step;
    return position + (high ? 32 : 0);
}

}  // namespace anysparse
