#pragma once

#include <span>
#include <utility>

#include "runtime/zeroed_array.hpp"

namespace anysparse::ops {

/// Sorts the distinct columns of one row after another, for one CPU thread. A sort that branches on
/// its keys would take longer than the product itself.
class ColumnSorter {
public:
    /// A list must have room for this many more columns than it holds.
    static constexpr int padding = 32;

    explicit ColumnSorter(i64 cols)
        : words_(ceil_div(cols, 64)), groups_(ceil_div(cols, i64{64} * 64)) {}

    void sort(std::span<i32> list) const {
        if (list.size() <= 1) return;
        if (list.size() <= 8)
            by_ranks<8>(list);
        else if (list.size() <= 16)
            by_ranks<16>(list);
        else if (list.size() <= most_ranked)
            by_ranks<padding>(list);
        else
            by_bits(list);
    }

private:
    static constexpr int most_ranked = 4 * padding;

    /// Compares every pair, N at a time.
    template <int N>
    static void by_ranks(std::span<i32> list) {
        const int size = list.size();
        i32* const columns = list.data();
        i32 unsorted[most_ranked], ranks[most_ranked];
        for (int first = 0; first < size; first += N) {
            i32 own[N], below[N] = {};
            for (int i = 0; i < N; ++i)
                own[i] = columns[first + i];
            for (const i32 other : list) {
#pragma omp simd
                for (int i = 0; i < N; ++i)
                    below[i] += other < own[i];
            }
            for (int i = 0; i < N; ++i) {
                unsorted[first + i] = own[i];
                ranks[first + i] = below[i];
            }
        }
        for (int i = 0; i < size; ++i)
            columns[ranks[i]] = unsorted[i];
    }

    void by_bits(std::span<i32> list) const {
        u64 *const words = words_.get(), *const groups = groups_.get();
        for (const u32 column : list) {
            words[column / 64] |= u64{1} << column % 64;
            groups[column / (64 * 64)] |= u64{1} << column / 64 % 64;
        }
        const auto take_bits = [](u64& word, i64 place, auto visit) {
            for (u64 bits = std::exchange(word, 0); bits; bits &= bits - 1)
                visit(64 * place + __builtin_ctzll(bits));
        };
        auto next = list.begin();
        for (i64 group = 0; next != list.end(); ++group)
            take_bits(groups[group], group, [&](i64 word) {
                take_bits(words[word], word, [&](i64 column) { *next++ = column; });
            });
    }

    /// A bit for each column, and one for each word of those. They are zero between sorts.
    ZeroedArray<u64> words_, groups_;
};

}  // namespace anysparse::ops
