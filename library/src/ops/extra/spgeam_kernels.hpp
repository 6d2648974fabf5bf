#pragma once

#include "device/batch.hpp"
#include "device/block_scan.hpp"
#include "device/conceal.hpp"
#include "ops/extra/merge_path.hpp"
#include "ops/primitives/chained_sum.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// A pattern in device memory, for MergePath.
template <class I, class J>
struct StoredPattern {
    Csr<I, J, NoValue> matrix;

    /// Subtracting outside the branch lets the loads of two patterns overlap.
    DEVICE I start(I row) const {
        I stored = matrix.base;
        if (matrix.nnz > 0) stored = matrix.offsets[row];
        conceal(stored);
        return stored - matrix.base;
    }
    DEVICE J column(I entry) const { return matrix.columns[entry] - matrix.base; }

    /// Whether an entry is out of order with the one before it in `row`.
    DEVICE bool descends(I row, I entry) const {
        return entry > start(row) && entry < start(row + 1) && column(entry) < column(entry - 1);
    }
};

/// A tile's part of a pattern, in shared memory.
template <class J>
struct StagedPattern {
    const short* starts;  // every second one
    const J* columns;

    DEVICE int start(int row) const { return starts[2 * row]; }
    DEVICE J column(int entry) const { return columns[entry]; }

    /// This thread's part of the number of entries that are below the one before in their row.
    DEVICE int descents(auto block, int rows) const {
        int count = 0;
        for (int k : block.threads(1, start(rows)))
            count += columns[k] < columns[k - 1];
        for (int row : block.threads(1, rows))
            if (const int k = start(row); k > 0 && k < start(row + 1))
                count -= columns[k] < columns[k - 1];
        return count;
    }
};

/// C = alpha * A + beta * B. A block takes a tile of the merged sequence, and each thread merges a
/// stretch of that. With NoValue, it counts the entries and checks their order instead.
template <class I, class J, class T>
struct MergeSum {
    static constexpr int threads = 256, depth = 7, capacity = threads * depth;
    static constexpr int most_span = capacity - 1;  // a pair can add one step

    MergePath<I, StoredPattern<I, J>> path;
    int span;
    ChainedSum chain;
    I* new_offsets;  // of C; may be null
    int base;
    i64* total = nullptr;  // of a count: ChainedSum::ceiling if a row is not sorted

    Scalar<T> alpha = Scalar<T>::of({}), beta = Scalar<T>::of({});
    const T *a_values = nullptr, *b_values = nullptr;
    i64 block_size = 1;
    Scalar<I> end = Scalar<I>::of(0);  // C's last offset, past which nothing is written
    J* columns = nullptr;              // may be null
    T* values = nullptr;               // may be null

    /// Positions in the tile's entries of A and of B.
    struct alignas(4) Sources {
        short of[2];
    };

    struct Shared {
        ChainedSum::Shared chain;
        SumStorage<int> sums;
        MergePoint<I> cuts[2];
        J columns[capacity + 1];
        union {
            Sources starts[capacity + 2];  // of the rows, until the merge is done
            Sources entries[capacity];     // of C
        };
        Sources by_thread[has_values<T> ? capacity : 1];
        short row_ends[capacity];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        chain.each(block, shared.chain, [&](i64 index) {
            const Tile tile = stage(block, shared, index);
            const int descents = has_values<T> ? 0 : count_descents(block, shared, tile);
            const int totals = merge(block, shared, tile, descents), count = totals % one_descent;
            const bool is_sorted = has_values<T> || (totals == count && tile.is_whole);
            const i64 before =
                chain.before(block, shared.chain, index, is_sorted ? count : ChainedSum::ceiling);
            write_offsets(block, shared, tile, before);
            if constexpr (has_values<T>)
                write_entries(block, shared, tile, before,
                              clamp<i64>(end.load() - base - before, 0, count));
            else if (index == chain.tiles - 1 && block.leads())
                *total = is_sorted ? before + count : ChainedSum::ceiling;
        });
    }

private:
    /// One scan adds up the entries of C and, above them, the descents.
    static constexpr int one_descent = 1 << 16;

    struct Tile {
        MergePoint<I> first;
        int rows;        // that end here
        int of_a, of_b;  // entries
        bool is_whole;   // searching rows that are not sorted may give cuts that cross

        DEVICE MergePath<int, StagedPattern<J>> path(const Shared& shared) const {
            return {{shared.starts[0].of, shared.columns},
                    {shared.starts[0].of + 1, shared.columns + of_a},
                    rows};
        }
    };

    DEVICE MergePoint<I> cut(auto wave, i64 index) const {
        if (index == 0) return {0, 0, 0};
        if (index < chain.tiles) return path.after(index * span, wave);
        return {path.last_row + 1, I(path.a.matrix.nnz), I(path.b.matrix.nnz)};
    }

    DEVICE Tile find_tile(auto block, Shared& shared, i64 index) const {
        const auto wave = block.wave();
        for (int side : wave.items(2)) {
            const MergePoint<I> point = cut(wave, index + side);
            if (wave.leads()) shared.cuts[side] = point;
        }
        block.sync();
        const MergePoint<I> first = shared.cuts[0], last = shared.cuts[1];
        const i64 rows = last.row - first.row, of_a = last.a - first.a, of_b = last.b - first.b;
        if (min(rows, min(of_a, of_b)) < 0 || rows + of_a + of_b > capacity)
            return {first, 0, 0, 0, false};
        return {first, int(rows), int(of_a), int(of_b), true};
    }

    DEVICE Tile stage(auto block, Shared& shared, i64 index) const {
        const Tile tile = find_tile(block, shared, index);
        const J* const of_a = path.a.matrix.columns + tile.first.a;
        const J* const of_b = path.b.matrix.columns + tile.first.b;
        const auto load = [&](int k) {
            return *(k < tile.of_a ? of_a + k : of_b + (k - tile.of_a));
        };
        const auto keep = [&](int k, J column) {
            shared.columns[k] = column - (k < tile.of_a ? path.a.matrix.base : path.b.matrix.base);
        };
        const auto starts_of = [&](int k) {
            if (k > tile.rows) return Sources{short(tile.of_a), short(tile.of_b)};
            const I row = tile.first.row + k;
            return Sources{short(clamp<I>(path.a.start(row) - tile.first.a, 0, tile.of_a)),
                           short(clamp<I>(path.b.start(row) - tile.first.b, 0, tile.of_b))};
        };
        const Sources first_starts = starts_of(block.thread());  // loads beside the columns
        for (auto batch : batches<depth>(block.threads(tile.of_a + tile.of_b)))
            batch.each(keep, batch.map(load));
        shared.starts[block.thread()] = first_starts;
        for (int k : block.threads(block.size, tile.rows + 2))
            shared.starts[k] = starts_of(k);
        block.sync();
        return tile;
    }

    /// This thread's part of their number, which may be negative.
    DEVICE int count_descents(auto block, Shared& shared, const Tile& tile) const {
        const auto staged = tile.path(shared);
        const MergePoint<I> first = tile.first;
        int descents =
            staged.a.descents(block, tile.rows + 1) + staged.b.descents(block, tile.rows + 1);
        if (block.leads() && first.row <= path.last_row)
            descents += path.a.descends(first.row, first.a) + path.b.descends(first.row, first.b);
        return descents;
    }

    /// Finds the tile's entries of C and the ends of its rows. A barrier must follow.
    DEVICE int merge(auto block, Shared& shared, const Tile& tile, int descents) const {
        const int size = tile.rows + tile.of_a + tile.of_b;
        const int stretch = (size + block.size - 1) / block.size;
        const int first = min(block.thread() * stretch, size);
        const auto staged = tile.path(shared);
        const MergePoint<int> start = staged.after(first);
        int count = 0, rows_end = start.row;
        staged.walk(
            start, min(first + stretch, size),
            [&](int in_a, int in_b) {
                if constexpr (has_values<T>)
                    shared.by_thread[first + count] = {short(in_a), short(in_b)};
                ++count;
            },
            [&](int row) { shared.row_ends[row] = count, ++rows_end; });

        const Prefix<int> prefix =
            exclusive_sum(block, count + descents * one_descent, shared.sums);
        for (int row = start.row; row < rows_end; ++row)
            shared.row_ends[row] += prefix.before & (one_descent - 1);
        for (int k = 0; has_values<T> && k < count; ++k)
            shared.entries[prefix.before + k] = shared.by_thread[first + k];
        return prefix.total;
    }

    DEVICE void write_offsets(auto block, const Shared& shared, const Tile& tile,
                              i64 before) const {
        if (!new_offsets) return;
        if (tile.first.row == 0 && block.leads()) new_offsets[0] = base;
        for (int row : block.threads(tile.rows))
            new_offsets[tile.first.row + row + 1] = before + base + shared.row_ends[row];
    }

    DEVICE void write_entries(auto block, const Shared& shared, const Tile& tile, i64 before,
                              int count) const {
        if (values) {
            const T* const of_a = a_values + tile.first.a * block_size;
            const T* const of_b = b_values + tile.first.b * block_size;
            T* const out = values + before * block_size;
            if (block_size == 1)
                add<4>(block.threads(count), shared, 1, of_a, of_b, out);
            else
                add<1>(block.threads(count * block_size), shared, block_size, of_a, of_b, out);
        }
        for (int k : block.threads(columns ? count : 0)) {
            const auto [in_a, in_b] = shared.entries[k].of;
            columns[before + k] = shared.columns[in_a >= 0 ? in_a : tile.of_a + in_b] + base;
        }
    }

    template <int Depth, class K>
    DEVICE void add(Range<K> range, const Shared& shared, K size, const T* of_a, const T* of_b,
                    T* out) const {
        const T a = alpha.load(), b = beta.load();
        const auto loader = [&](int side, const T* from) {
            return [=, &shared](K k) {
                const int entry = shared.entries[k / size].of[side];
                return entry >= 0 ? load_once(from + entry * size + k % size) : T{};
            };
        };
        const auto store = [&](K k, T from_a, T from_b) {
            const auto [in_a, in_b] = shared.entries[k / size].of;
            out[k] = scaled(in_a >= 0 ? a : T{}, from_a) + scaled(in_b >= 0 ? b : T{}, from_b);
        };
        for (auto batch : batches<Depth>(range))
            batch.each(store, batch.map(loader(0, of_a)), batch.map(loader(1, of_b)));
    }
};

using SpgeamKernels = Each<MergeSum, IndexPairs, Concat<List<NoValue>, Values>>;

}  // namespace anysparse
