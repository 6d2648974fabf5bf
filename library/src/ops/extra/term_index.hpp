#pragma once

#include "device/block_scan.hpp"
#include "ops/extra/operands.hpp"

// Divides the terms of a row of a sparse product evenly among a block's threads, whatever the
// lengths of B's rows.
namespace anysparse {

inline constexpr int long_row_threads = 256;
/// The entries of A, or the terms, that a thread has in flight.
inline constexpr int long_row_depth = 4;

/// A binary search of ascending columns, which leaves `first` at the first that is not below
/// `bound`.
template <class I, class J>
struct ColumnSearch {
    I first, length;
    J bound;
};

/// Does the searches in step, so that their loads overlap.
template <class I, class J, int N>
DEVICE void search_together(const J* columns, ColumnSearch<I, J> (&searches)[N]) {
    while (true) {
        I left = 0;
        UNROLL
        for (const auto& search : searches)
            left |= search.length;
        if (left == 0) return;
        J probes[N];
        UNROLL
        for (int i = 0; i < N; ++i) {
            probes[i] = searches[i].bound;
            if (searches[i].length > 0)
                probes[i] = columns[searches[i].first + (searches[i].length >> 1)];
        }
        UNROLL
        for (int i = 0; i < N; ++i) {
            const bool is_below = probes[i] < searches[i].bound;
            if (is_below) searches[i].first += (searches[i].length >> 1) + 1;
            searches[i].length = (searches[i].length - is_below) >> 1;
        }
    }
}

/// The columns [first, last).
template <class J>
struct ColumnRange {
    J first, last;
};

/// Where the factors of a term are stored. For BSR, each element of its block counts as a term.
template <class I, class J>
struct TermSource {
    I a_entry;  // negative for a term of D
    I entry;    // of B, or of D
    J column;
    i64 element;
    bool present;  // if not, it repeats the last term
};

/// Lives in shared memory, and holds the pieces of B's rows for a batch of A's entries. D's row
/// follows as one more piece.
template <class I, class J>
class TermIndex {
public:
    static constexpr int depth = long_row_depth;
    using Sources = TermSource<I, J>[depth];

    SumStorage<i64> sums;

    /// The whole block calls visit(sources) for one batch after another. The terms are in order of
    /// place in `sources`, and then of thread. If `searches`, it passes over B's entries outside
    /// the range, and returns this thread's least column beyond it.
    template <class T>
    DEVICE J each_batch(auto block, const ProductSum<I, J, T>& sum, i64 row, ColumnRange<J> range,
                        bool searches, i64 block_size, auto visit) {
        const Extent<I> a = extent_of<I>(sum.a, row), d = extent_of<I>(sum.d, row);
        searches = searches && (range.first > 0 || range.last < sum.cols);
        J beyond = sum.cols;
        const i64 pieces = i64{a.length} + (d.length > 0);
        for (i64 done = 0; done < pieces; done += depth * block.size) {
            const Extent<I> rest{I(a.first + done), I(a.length - done)};
            Extent<I> own[depth];
            load_pieces(block, sum, rest, own);
            if (searches) beyond = min(beyond, narrow(sum, range, own));
            const i64 terms = stage(block, own, rest.length, d) * block_size;
            const int staged = min<i64>(pieces - done, depth * block.size);
            for (i64 first = 0; first < terms; first += depth * block.size) {
                Sources sources = {};
                if (first + block.thread() < terms)
                    locate(sum, rest, staged, block_size, block.threads(first, terms), sources);
                visit(sources);
            }
        }
        return beyond;
    }

private:
    template <class T>
    DEVICE static void load_pieces(auto block, const ProductSum<I, J, T>& sum, Extent<I> a,
                                   Extent<I> (&own)[depth]) {
        J rows[depth];
        UNROLL
        for (int i = 0; i < depth; ++i) {
            const int k = i * block.size + block.thread();
            rows[i] = -1;
            if (k < a.length) rows[i] = sum.a.columns[a.first + k];
        }
        UNROLL
        for (int i = 0; i < depth; ++i) {
            own[i] = {0, 0};
            if (rows[i] < 0 || sum.b.nnz == 0) continue;
            const I* const offsets = sum.b.offsets + (rows[i] - sum.a.base);
            own[i] = {offsets[0], offsets[1]};
        }
        UNROLL
        for (Extent<I>& piece : own)
            piece = {piece.first - sum.b.base, piece.length - piece.first};
    }

    template <class T>
    DEVICE static J narrow(const ProductSum<I, J, T>& sum, ColumnRange<J> range,
                           Extent<I> (&own)[depth]) {
        // A bound past the last column might not fit in J once it has the base.
        const bool open_left = range.first == 0, open_right = range.last == sum.cols;
        ColumnSearch<I, J> edges[2 * depth];
        UNROLL
        for (int i = 0; i < depth; ++i) {
            const auto [first, length] = own[i];
            edges[2 * i] = {first, open_left ? 0 : length, range.first + sum.b.base};
            edges[2 * i + 1] = open_right
                                   ? ColumnSearch<I, J>{first + length, 0, 0}
                                   : ColumnSearch<I, J>{first, length, range.last + sum.b.base};
        }
        search_together(sum.b.columns, edges);
        J beyond = sum.cols;
        UNROLL
        for (int i = 0; i < depth; ++i) {
            const I first = edges[2 * i].first, last = edges[2 * i + 1].first;
            if (last < own[i].first + own[i].length)
                beyond = min<J>(beyond, sum.b.columns[last] - sum.b.base);
            own[i] = {first, last - first};
        }
        return beyond;
    }

    /// Returns the number of terms.
    DEVICE i64 stage(auto block, const Extent<I> (&own)[depth], I place_of_d, Extent<I> d) {
        block.sync();
        UNROLL
        for (int i = 0; i < depth; ++i) {
            const int k = i * block.size + block.thread();
            firsts_[k] = k == place_of_d ? +d.first : +own[i].first;
            starts_[k] = k == place_of_d ? +d.length : +own[i].length;
        }
        block.sync();
        i64* const adjacent = starts_ + depth * block.thread();
        i64 before[depth], total = 0;
        UNROLL
        for (int i = 0; i < depth; ++i) {
            before[i] = total;
            total += adjacent[i];
        }
        const Prefix<i64> prefix = exclusive_sum(block, total, sums);
        UNROLL
        for (int i = 0; i < depth; ++i)
            adjacent[i] = prefix.before + before[i];
        block.sync();
        return prefix.total;
    }

    template <class T>
    DEVICE void locate(const ProductSum<I, J, T>& sum, Extent<I> a, int staged, i64 block_size,
                       Range<i64> own, Sources& sources) const {
        i64 terms[depth];
        int pieces[depth] = {};
        UNROLL
        for (int i = 0; i < depth; ++i) {
            sources[i].present = own.first + i * own.step < own.last;
            terms[i] = min(own.first + i * own.step, own.last - 1);
            if (block_size == 1) continue;
            sources[i].element = u64(terms[i]) % u64(block_size);
            terms[i] = u64(terms[i]) / u64(block_size);
        }
        for (int step = (1 << bit_width(staged - 1)) / 2; step > 0; step /= 2) {
            UNROLL
            for (int i = 0; i < depth; ++i)
                pieces[i] += starts_[pieces[i] + step] <= terms[i] ? step : 0;
        }
        UNROLL
        for (int i = 0; i < depth; ++i) {
            const bool of_d = pieces[i] == a.length;
            sources[i].a_entry = of_d ? -1 : a.first + pieces[i];
            sources[i].entry = firsts_[pieces[i]] + I(terms[i] - starts_[pieces[i]]);
            sources[i].column = (of_d ? +sum.d.columns : +sum.b.columns)[sources[i].entry] -
                                (of_d ? +sum.d.base : +sum.b.base);
        }
    }

    i64 starts_[depth * long_row_threads];  // the first term of each piece
    I firsts_[depth * long_row_threads];    // and its first entry
};

}  // namespace anysparse
