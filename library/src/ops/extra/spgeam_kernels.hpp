#pragma once

#include "ops/extra/entry_tiles.hpp"
#include "ops/variants.hpp"

// The sum of two matrices with sorted rows. An entry's place in the sum is its own position, plus
// the entries of the other matrix that precede it, less the pairs before it that share a column.
// So every entry finds its place alone, by a search, and the lengths of rows do not matter.
// Where a row repeats a column, A's last such entry pairs with B's first, and the rest stay apart.
namespace anysparse {

/// Which entries of A have a partner in B: a bit each, and the count before each word.
template <class I>
struct Pairs {
    u32* words;
    I* before_word;

    DEVICE bool has(I entry) const { return words[entry >> 5] >> (entry & 31) & 1; }
    /// The pairs before `entry`, which may be the end of A.
    DEVICE I before(I entry) const {
        const u32 earlier = entry & 31 ? words[entry >> 5] << (32 - (entry & 31)) : 0;
        return before_word[entry >> 5] + __builtin_popcount(earlier);
    }
};

/// Fills Pairs with its bits and the count of each word.
template <class I, class J>
struct FindPairs {
    static constexpr int threads = EntryTiles<I, J>::threads;

    EntryTiles<I, J> entries;
    Pairs<I> pairs;
    i64* descents;  // unless null, B is read too, and this counts the entries that are out of order

    using Shared = typename EntryTiles<I, J>::Shared;

    constexpr i64 tiles() const { return descents ? entries.of_both() : entries.of_a(); }

    DEVICE void operator()(auto block, Shared& shared) const {
        u32 word = 0;
        entries.each(block, shared, tiles(), false, [&](auto is_b, const auto& found) {
            const auto& own = is_b ? entries.b : entries.a;
            bool descends = false;
            UNROLL
            for (const Located<I, J>& it : found) {
                const bool is_last = it.entry + 1 == it.own_row.first + it.own_row.length;
                const J next = own.columns[it.entry + !is_last] - own.base;
                descends |= next < it.column;
                if constexpr (!is_b)
                    record(block, word, it, (is_last || next != it.column) && is_in_b(it));
            }
            if (descends && descents) fetch_add(descents, 1);
        });
    }

private:
    DEVICE bool is_in_b(const Located<I, J>& it) const {
        return it.other < it.other_row.first + it.other_row.length &&
               entries.b.columns[it.other] - entries.b.base == it.column;
    }

    /// A GPU's lanes vote on a whole word. A CPU builds it up, and stores it after each bit.
    DEVICE void record(auto block, u32& word, const Located<I, J>& it, bool is_paired) const {
        const auto group = block.lockstep_group(32);
        const u32 votes = group.ballot(it.present && is_paired);
        if (!it.present || !group.leads()) return;
        word = it.entry & 31 ? word | votes << (it.entry & 31) : votes;
        pairs.words[it.entry >> 5] = word;
        pairs.before_word[it.entry >> 5] = __builtin_popcount(word);
    }
};

template <class I>
struct SumOffsets {
    static constexpr int threads = 256;

    RowOffsets<I> a, b;
    Pairs<I> pairs;
    I* offsets;
    int base;

    DEVICE void operator()(auto block) const {
        for (i64 row : block.items(a.rows + 1)) {
            const I in_a = a.nnz > 0 ? a.start(row) : 0, in_b = b.nnz > 0 ? b.start(row) : 0;
            offsets[row] = i64{in_a} - pairs.before(in_a) + in_b + base;
        }
    }
};

template <class I, class J, class T>
struct PlaceEntries {
    static constexpr int threads = EntryTiles<I, J>::threads;

    EntryTiles<I, J> entries;
    Pairs<I> pairs;
    Scalar<T> alpha, beta;
    const T *a_values, *b_values;
    i64 block_size;
    SparseResult<I, J, T> c;

    using Shared = typename EntryTiles<I, J>::Shared;

    DEVICE void operator()(auto block, Shared& shared) const {
        entries.each(block, shared, entries.of_both(), true, [&](auto is_b, const auto& found) {
            constexpr int depth = EntryTiles<I, J>::depth;
            const I nnz = c.offsets[entries.a.rows] - c.base;
            Move moves[depth];
            UNROLL
            for (int i = 0; i < depth; ++i) {
                moves[i] = is_b ? move_of_b(found[i]) : move_of_a(found[i]);
                // Offsets that are not those of this sum must not lead outside C.
                if (!found[i].present || moves[i].to >= nnz) moves[i].to = -1;
            }
            for (i64 element = 0; c.values && element < block_size; ++element)
                add(moves, element);
            UNROLL
            for (int i = 0; i < depth; ++i)
                if (moves[i].to >= 0 && !c.keeps_columns)
                    c.columns[moves[i].to] = found[i].column + c.base;
        });
    }

private:
    /// Positions in C, A and B; negative for none.
    struct Move {
        I to, from_a, from_b;
    };

    DEVICE Move move_of_a(const Located<I, J>& it) const {
        return {it.entry - pairs.before(it.entry) + it.other, it.entry,
                pairs.has(it.entry) ? it.other : -1};
    }

    /// An entry of B that has a partner is placed by it.
    DEVICE Move move_of_b(const Located<I, J>& it) const {
        const auto follows = [&](const auto& matrix, I entry, Extent<I> row) {
            return entry > row.first && matrix.columns[entry - 1] - matrix.base == it.column;
        };
        const bool is_paired =
            follows(entries.a, it.other, it.other_row) && !follows(entries.b, it.entry, it.own_row);
        return {is_paired ? -1 : it.other - pairs.before(it.other) + it.entry, -1, it.entry};
    }

    template <int Depth>
    DEVICE void add(const Move (&moves)[Depth], i64 element) const {
        T of_a[Depth], of_b[Depth];
        const auto load = [&](const T* values, I from, I to) {
            return from >= 0 && to >= 0 ? load_once(values + from * block_size + element) : T{};
        };
        UNROLL
        for (int i = 0; i < Depth; ++i) {
            of_a[i] = load(a_values, moves[i].from_a, moves[i].to);
            of_b[i] = load(b_values, moves[i].from_b, moves[i].to);
        }
        const T a = alpha.load(), b = beta.load();
        UNROLL
        for (int i = 0; i < Depth; ++i)
            if (moves[i].to >= 0)
                c.values[moves[i].to * block_size + element] =
                    scaled(moves[i].from_a >= 0 ? a : T{}, of_a[i]) +
                    scaled(moves[i].from_b >= 0 ? b : T{}, of_b[i]);
    }
};

using SpgeamKernels = Concat<Each<FindPairs, IndexPairs>, Each<SumOffsets, Indices>,
                             Each<PlaceEntries, IndexPairs, Values>>;

}  // namespace anysparse
