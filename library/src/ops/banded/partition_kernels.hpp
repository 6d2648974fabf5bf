#pragma once

#include "ops/banded/elimination.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// The two cuts that bound a segment.
template <class Method>
struct SegmentEnds {
    typename Method::Unknowns left, right;
};

/// Holds a segment on the way up the tree of merges, and its ends on the way down.
template <class Method>
union SegmentSlot {
    using T = typename Method::Value;

    typename Method::Segment segment;
    typename Method::Record record;
    SegmentEnds<Method> ends;
    T odd_length[max(sizeof segment, sizeof record) / sizeof(T) | 1];  // against bank conflicts
};

/// The merges of `Leaves` adjacent segments that one thread makes and keeps in registers.
template <class Method, int Leaves>
struct MergeTree {
    MergeTree<Method, Leaves / 2> left, right;
    typename Method::Record record;

    DEVICE auto reduce(int first, const auto& read_leaf) {
        const auto before = left.reduce(first, read_leaf);
        return Method::merge(before, right.reduce(first + Leaves / 2, read_leaf), record);
    }

    DEVICE void expand(int first, const SegmentEnds<Method>& ends, const auto& write_leaf) const {
        const auto middle = Method::middle(record, ends.left, ends.right);
        left.expand(first, {ends.left, middle}, write_leaf);
        right.expand(first + Leaves / 2, {middle, ends.right}, write_leaf);
    }
};

template <class Method>
struct MergeTree<Method, 1> {
    DEVICE auto reduce(int leaf, const auto& read_leaf) { return read_leaf(leaf); }

    DEVICE void expand(int leaf, const SegmentEnds<Method>& ends, const auto& write_leaf) const {
        write_leaf(leaf, ends);
    }
};

/// Solves banded systems by merging segments in a binary tree. A tile holds one part of each of
/// several systems. If a part is not the whole system, one launch reduces each part to a segment,
/// the segments are solved for as a shorter system, and another launch solves inside each part.
template <class Method>
struct SolvePartitioned {
    using T = typename Method::Value;
    using Slot = SegmentSlot<Method>;
    using Segment = typename Method::Segment;
    using Ends = SegmentEnds<Method>;
    using Row = BandRow<T, Method::reach>;

    static constexpr int reach = Method::reach, width = Method::width;
    static constexpr int threads =
        reach == 1 ? (sizeof(T) == 4 ? 256 : 128) : (sizeof(T) == 16 ? 64 : 128);
    static constexpr int leaves_per_thread = reach > 1 ? 1 : sizeof(T) == 16 ? 2 : 4;
    static constexpr int rows_per_thread = leaves_per_thread * width;
    static constexpr int log_threads = bit_width(threads - 1);
    static constexpr int log_rows_per_thread = bit_width(rows_per_thread - 1);
    static constexpr int tile_rows = threads * rows_per_thread;

    BandedSystems<T, reach> systems;
    Slot* leaves;   // `leaf_count` for each system; null to take the systems' rows
    Slot* reduced;  // `parts` for each system; null if there is one part
    int leaf_count, parts;
    int log_span;  // of the threads that share a part
    u32 groups;    // of systems that share their tiles
    bool reduces;

    /// Gaps that spread the strides of both threads and systems over the banks.
    static constexpr int row_place(int row) { return row + row / rows_per_thread + row / 128; }
    static constexpr int slot_place(int thread) { return thread + thread / 16; }

    union Shared {
        T rows[Row::diagonals + 1][row_place(tile_rows)];
        Slot slots[slot_place(threads)];
    };
    static_assert(sizeof(Shared) <= 48 * 1024);

    DEVICE void operator()(auto block, Shared& shared) const {
        for (const u32 index : block.tiles(i64{groups} * parts)) {
            // The way down runs backwards, and so starts with what the way up left in the cache.
            const u32 turn = reduces ? index : groups * parts - 1 - index;
            solve_tile(block, shared, {turn % groups << (log_threads - log_span), turn / groups});
        }
    }

private:
    struct Tile {
        u32 first_system, part;
    };

    /// What a thread keeps across barriers.
    struct Own {
        MergeTree<Method, leaves_per_thread> tree;
        Segment segment;
        Ends ends;
    };

    /// A row of a tile, and where it is staged.
    struct Staged {
        u32 system, row;
        int place;
    };

    DEVICE void solve_tile(auto block, Shared& shared, Tile tile) const {
        Own kept[block.serial ? threads : 1];
        const auto step = [&](auto work) {
            if constexpr (decltype(block)::serial) {
                for (int thread = 0; thread < threads; ++thread)
                    work(thread, kept[thread]);
            } else {
                work(block.thread(), kept[0]);
                block.sync();
            }
        };
        if (!leaves) step([&](int t, Own&) { load_rows(shared, tile, t); });
        step([&](int t, Own& own) {
            own.segment = own.tree.reduce(t * leaves_per_thread,
                                          [&](int leaf) { return read_leaf(shared, tile, leaf); });
        });
        step([&](int t, Own& own) { shared.slots[slot_place(t)].segment = own.segment; });
        for (int level = 0; level < log_span; ++level)
            step([&](int t, Own&) { merge_pair(shared, t << (level + 1), 1 << level); });
        step([&](int t, Own&) { settle_root(shared, tile, t); });
        if (reduces) return;
        for (int level = log_span - 1; level >= 0; --level)
            step([&](int t, Own&) { split_pair(shared, t << (level + 1), 1 << level); });
        step([&](int t, Own& own) { own.ends = shared.slots[slot_place(t)].ends; });
        step([&](int t, Own& own) {
            own.tree.expand(t * leaves_per_thread, own.ends, [&](int leaf, const Ends& ends) {
                write_leaf(shared, tile, leaf, ends);
            });
        });
        if (!leaves) step([&](int t, Own&) { store_rows(shared, tile, t); });
    }

    /// Consecutive elements are adjacent in device memory, whichever way the systems are stored.
    DEVICE Staged staged(Tile tile, int element) const {
        const int log_rows = log_span + log_rows_per_thread, log_systems = log_threads - log_span;
        const bool interleaved = systems.row_stride > 1;
        const int system = interleaved ? element & ((1 << log_systems) - 1) : element >> log_rows;
        const int row = interleaved ? element >> log_systems : element & ((1 << log_rows) - 1);
        return {tile.first_system + system, (tile.part << log_rows) + row,
                row_place((system << log_rows) + row)};
    }

    DEVICE void load_rows(Shared& shared, Tile tile, int thread) const {
        Row rows[rows_per_thread];
        UNROLL
        for (int i = 0; i < rows_per_thread; ++i) {
            const Staged at = staged(tile, thread + i * threads);
            rows[i] = systems.row(at.system, at.row);
        }
        UNROLL
        for (int i = 0; i < rows_per_thread; ++i) {
            UNROLL
            for (int k = 0; k <= Row::diagonals; ++k)
                shared.rows[k][staged(tile, thread + i * threads).place] = rows[i].at[k];
        }
    }

    DEVICE void store_rows(const Shared& shared, Tile tile, int thread) const {
        UNROLL
        for (int i = 0; i < rows_per_thread; ++i) {
            const Staged at = staged(tile, thread + i * threads);
            if (systems.holds(at.system, at.row))
                systems.unknown(at.system, at.row) = shared.rows[0][at.place];
        }
    }

    /// The leaf's place in `leaves`, or -1 for one that only fills the tile.
    DEVICE i64 leaf_place(Tile tile, int leaf) const {
        const int log_leaves = log_span + bit_width(leaves_per_thread - 1);
        const u32 system = tile.first_system + (leaf >> log_leaves);
        const int index = (tile.part << log_leaves) + (leaf & ((1 << log_leaves) - 1));
        return system < u32(systems.count) && index < leaf_count ? i64{system} * leaf_count + index
                                                                 : -1;
    }

    DEVICE Segment read_leaf(const Shared& shared, Tile tile, int leaf) const {
        if (const i64 place = leaves ? leaf_place(tile, leaf) : -1; place >= 0)
            return leaves[place].segment;
        Row rows[width];
        UNROLL
        for (int r = 0; r < width; ++r) {
            rows[r] = Row::identity();
            if (leaves) continue;
            UNROLL
            for (int k = 0; k <= Row::diagonals; ++k)
                rows[r].at[k] = shared.rows[k][row_place(leaf * width) + r];
        }
        return Method::segment_of(rows);
    }

    DEVICE void write_leaf(Shared& shared, Tile tile, int leaf, const Ends& ends) const {
        if (leaves) {
            if (const i64 place = leaf_place(tile, leaf); place >= 0) leaves[place].ends = ends;
            return;
        }
        UNROLL
        for (int r = 0; r < reach; ++r) {
            shared.rows[0][row_place(leaf * width) + r] = ends.left.at[reach + r];
            shared.rows[0][row_place(leaf * width) + reach + r] = ends.right.at[r];
        }
    }

    DEVICE static void merge_pair(Shared& shared, int first, int distance) {
        if (first >= threads) return;
        Slot &left = shared.slots[slot_place(first)],
             &right = shared.slots[slot_place(first + distance)];
        typename Method::Record record;
        left.segment = Method::merge(Segment(left.segment), Segment(right.segment), record);
        right.record = record;
    }

    DEVICE static void split_pair(Shared& shared, int first, int distance) {
        if (first >= threads) return;
        Slot &left = shared.slots[slot_place(first)],
             &right = shared.slots[slot_place(first + distance)];
        const Ends ends = left.ends;
        const auto record = right.record;
        const auto middle = Method::middle(record, ends.left, ends.right);
        left.ends = {ends.left, middle};
        right.ends = {middle, ends.right};
    }

    /// Hands the segment of a system's part to the next level, or replaces it by its ends.
    DEVICE void settle_root(Shared& shared, Tile tile, int index) const {
        if (index >= threads >> log_span) return;
        Slot& root = shared.slots[slot_place(index << log_span)];
        const u32 system = tile.first_system + index;
        const bool present = system < u32(systems.count);
        const i64 place = i64{system} * parts + tile.part;
        if (reduces) {
            if (present) reduced[place].segment = root.segment;
            return;
        }
        Ends ends{};
        if (!reduced) {
            const auto x = Method::solve(Segment(root.segment));
            UNROLL
            for (int r = 0; r < reach; ++r) {
                ends.left.at[reach + r] = x.at[r];
                ends.right.at[r] = x.at[reach + r];
            }
        } else if (present) {
            ends = reduced[place].ends;
        }
        root.ends = ends;
    }
};

template <class T>
using PivotedTridiagonal = Pivoted<T, 1>;

using TridiagonalKernels =
    Each<SolvePartitioned, Concat<Each<PivotedTridiagonal, Values>, Each<Unpivoted, Values>>>;

}  // namespace anysparse
