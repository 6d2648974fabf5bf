#pragma once

#include "device/batch.hpp"
#include "device/block_scan.hpp"
#include "device/search.hpp"
#include "ops/primitives/payload.hpp"
#include "ops/primitives/tile_rows.hpp"
#include "ops/variants.hpp"

// A merge sort within rows, in which every key finds its own place by counting the keys that go
// before it. Each tile sorts what it has of each row; the pieces of split rows are then merged.
namespace anysparse {

inline constexpr int sort_threads = 256, sort_depth = 7;
inline constexpr int sort_capacity = sort_threads * sort_depth;
/// A round of merging joins 2 to this power of a row's pieces.
inline constexpr int merge_bits = 3;

constexpr int merge_rounds(int pieces) {
    return (bit_width(pieces - 1) + merge_bits - 1) / merge_bits;
}

/// How many keys of the sorted run [first, last) go before `key`, which is at `own` outside the
/// run.
template <class I, class K>
DEVICE I count_before(const K* keys, I first, I last, K key, I own) {
    const bool wins_ties = first < own;
    const auto before = [&](I k) { return wins_ties ? keys[k] <= key : keys[k] < key; };
    return partition_point(first, last, before) - first;
}

/// What the two kernels share. A split row moves between the caller's arrays and the spares in each
/// round, and starts in whichever makes it end in the caller's.
template <class I, class K>
struct Segments {
    RowTiles<I> tiling;
    K* keys;
    K* spare_keys;
    Payload payload;
    u32* spare_payload;

    DEVICE int rounds(I row) const {
        const Range<i64> tiles = tiling.sharing(row);
        return merge_rounds(tiles.last - tiles.first);
    }
    DEVICE K* keys_in(bool spare) const { return spare ? +spare_keys : +keys; }
    DEVICE u32* payload_in(bool spare) const { return spare ? +spare_payload : +payload.to; }
};

template <class I, class K>
struct SortTiles {
    static constexpr int threads = sort_threads;
    static constexpr int first_run = 32;  // so many keys are sorted by comparing all pairs

    Segments<I, K> segments;

    struct alignas(4) Extent {
        u16 first;
        u16 last : 15;
        u16 to_spare : 1;
    };

    struct Shared {
        union {
            typename RowTiles<I>::Shared tiling;
            K keys[2][sort_capacity];
            u32 words[sort_capacity];
        };
        u16 sources[2][sort_capacity];
        Extent extents[sort_capacity];  // of each entry's piece of its row
        SumStorage<int> longest;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(segments.tiling.count)) {
            const RowTile<I> tile = segments.tiling.tile(block, shared.tiling, index);
            const Range<int> own = block.threads(tile.first(), tile.last());
            for (auto batch : batches<sort_depth>(own))
                batch.each([&](int k, K key) { shared.keys[1][k] = key; },
                           batch.load(segments.keys + tile.origin()));
            const int longest = mark_extents(block, shared, tile);

            sort_first_runs(shared, own);
            block.sync();
            int side = 0;
            for (int run = first_run; run < longest; run *= 2, side ^= 1) {
                merge_runs(shared, own, side, run);
                block.sync();
            }

            for (int k : own)
                segments.keys_in(shared.extents[k].to_spare)[tile.origin() + k] =
                    shared.keys[side][k];
            for (int w = 0; w < segments.payload.words; ++w)
                move_word(block, shared, own, tile.origin(), shared.sources[side], w);
        }
    }

private:
    /// Returns the length of the longest piece.
    DEVICE int mark_extents(auto block, Shared& shared, const RowTile<I>& tile) const {
        int longest = 0;
        const auto mark = [&](auto group, RowPiece<I> piece, bool to_spare) {
            longest = max(longest, piece.last - piece.first);
            for (int k : group.lanes(piece.first, piece.last))
                shared.extents[k] = {u16(piece.first), u16(piece.last), to_spare};
        };
        TileRows rows(block, segments.tiling.matrix, tile);
        rows.each_whole([&](auto group, RowPiece<I> piece) { mark(group, piece, false); });
        rows.each_split([&](auto wave, RowPiece<I> piece) {
            mark(wave, piece, segments.rounds(piece.row) % 2);
        });
        return reduce_block(block, longest, shared.longest, [](int a, int b) { return max(a, b); });
    }

    DEVICE static void sort_first_runs(Shared& shared, Range<int> own) {
        for (int k : own) {
            const Extent extent = shared.extents[k];
            const int first = k - ((k - extent.first) & (first_run - 1));
            const int last = min<int>(first + first_run, extent.last);
            const K key = shared.keys[1][k];
            const int place = first + sum_over(Range<int>{first, last, 1}, [&](int other) -> int {
                                  const K rival = shared.keys[1][other];
                                  return (rival < key) | ((rival == key) & (other < k));
                              });
            shared.keys[0][place] = key;
            shared.sources[0][place] = k;
        }
    }

    DEVICE static void merge_runs(Shared& shared, Range<int> own, int side, int run) {
        for (int k : own) {
            const Extent extent = shared.extents[k];
            const int offset = k - extent.first, other = extent.first + ((offset & -run) ^ run);
            const K key = shared.keys[side][k];
            const int place =
                k - (offset & run) +
                count_before(shared.keys[side], other, min<int>(other + run, extent.last), key, k);
            shared.keys[side ^ 1][place] = key;
            shared.sources[side ^ 1][place] = shared.sources[side][k];
        }
    }

    DEVICE void move_word(auto block, Shared& shared, Range<int> own, i64 origin,
                          const u16* sources, int w) const {
        block.sync();
        for (auto batch : batches<sort_depth>(own))
            batch.each([&](int k, u32 word) { shared.words[k] = word; },
                       batch.map([&](int k) { return segments.payload.word(origin + k, w); }));
        block.sync();
        for (int k : own)
            segments.payload_in(
                shared.extents[k].to_spare)[(origin + k) * segments.payload.words + w] =
                shared.words[sources[k]];
    }
};

/// One round of merging, for the split rows that need it.
template <class I, class K>
struct MergePieces {
    static constexpr int threads = sort_threads;

    Segments<I, K> segments;
    int round;

    using Shared = RowTiles<I>::Shared;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(segments.tiling.count)) {
            const RowTile<I> tile = segments.tiling.tile(block, shared, index);
            if (tile.begin.splits()) merge(block, index, tile.begin.row());
            if (tile.end.splits() && tile.end.marked_row != tile.begin.marked_row)
                merge(block, index, tile.end.row());
        }
    }

private:
    DEVICE void merge(auto block, i64 tile, I row) const {
        const int rounds_left = segments.rounds(row) - round;
        if (rounds_left <= 0) return;
        const bool in_spare = rounds_left % 2;
        const K* const keys = segments.keys_in(in_spare);
        const Payload payload{segments.payload_in(in_spare), segments.payload_in(!in_spare),
                              segments.payload.words};

        const RowTiles<I>& tiling = segments.tiling;
        const I row_start = tiling.matrix.start(row), row_end = tiling.matrix.start(row + 1);
        const i64 first_tile = tiling.sharing(row).first, piece = tile - first_tile;
        const auto start_of = [&](i64 p) -> I {
            return p ? min<i64>((first_tile + p) * tiling.span - row, row_end) : row_start;
        };
        const int shift = round * merge_bits;
        const i64 own_run = piece >> shift, first_run = own_run & -(1 << merge_bits);

        for (i64 k : block.threads(i64{start_of(piece)}, i64{start_of(piece + 1)})) {
            const K key = keys[k];
            I place = start_of(first_run << shift) + (k - start_of(own_run << shift));
            for (i64 run = first_run; run < first_run + (1 << merge_bits); ++run)
                if (run != own_run)
                    place += count_before(keys, start_of(run << shift),
                                          start_of((run + 1) << shift), key, I(k));
            segments.keys_in(!in_spare)[place] = key;
            payload.copy(k, place);
        }
    }
};

using SegmentedSortKernels = Concat<Each<SortTiles, IndexPairs>, Each<MergePieces, IndexPairs>>;

}  // namespace anysparse
