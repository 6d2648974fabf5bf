#pragma once

#include "ops/level3/spmm_results.hpp"

namespace anysparse {

/// A row is long if it has more than one in this many of its tile's steps.
inline constexpr int spmm_long_share = 6;

template <class Entries>
struct SpmmShared {
    typename Entries::Shared entries;
    typename SpmmResults<Entries>::Shared results;
    typename Entries::Index long_rows[spmm_long_share + 2];
    int long_count;
    bool arrived_last;
};

/// One GPU block's work on a tile. Neighbouring strips go to neighbouring groups of lanes, which
/// then find each other's rows of B in the cache. A strip that would hold the others up goes to its
/// whole wave, and a yet longer or split one to the whole block. All sums have a fixed order.
template <class Block, class Entries>
class SpmmTile {
    using I = typename Entries::Index;
    using X = typename Entries::Operand;
    using T = typename Entries::Value;
    static constexpr int height = Entries::height, waves = Block::size / Block::wave_size;
    using Sums = StripSums<T, height>;
    using Shared = SpmmShared<Entries>;
    using Piece = StripPiece<I>;

public:
    /// `dense` is the panel, and `shared` is not in use.
    DEVICE SpmmTile(Block block, const typename Entries::Factor& a, const RowTile<I>& tile,
                    const DenseFactors<X, T>& dense, bool conjugate, int log_lanes, Shared& shared)
        : block_(block), a_(a), tile_(tile), block_rows_(Entries::shape(a).rows),
          block_cols_(Entries::shape(a).cols), strips_((block_rows_ + height - 1) / height),
          width_(dense.c.cols), lane_(block.thread() & ((1 << log_lanes) - 1)),
          b_(dense.b, lane_, log_lanes), results_(dense, log_lanes, shared.results),
          // conj(B) is never formed: A * conj(B) = conj(conj(A) * B).
          entries_(block, a, tile, dense.b.row_stride, conjugate != dense.conjugate_b,
                   shared.entries),
          shared_(shared) {}

    DEVICE void run(const RowTiles<I>& tiling, i64 index, SplitRows<T> splits) const {
        if (results_.changes_nothing()) return;
        if (block_.leads()) {
            int count = 0;
            if (tile_.begin.splits()) shared_.long_rows[count++] = tile_.begin.marked_row;
            if (tile_.end.splits() && tile_.end.marked_row != tile_.begin.marked_row)
                shared_.long_rows[count++] = tile_.end.marked_row;
            shared_.long_count = count;
        }
        multiply_short_rows();
        block_.sync();
        for (int i = 0; i < shared_.long_count; ++i)
            multiply_long_row(shared_.long_rows[i], tiling, index, splits);
    }

private:
    /// Stored offsets. They are loaded a round before they are used.
    struct Bounds {
        I first, last;
    };

    DEVICE void multiply_short_rows() const {
        const int items = max(tile_.whole_rows(), 0) * strips_;
        const int log_spare = bit_width(Block::size - 1) - bit_width(max(items - 1, 0));
        const auto team = block_.lockstep_group(1 << max(log_spare, b_.log_lanes));
        // The teams shift with each round, in case every nth row is long.
        const auto item_in = [&](int round) {
            return round + ((team.index() + u32(round) / waves) & (team.count() - 1));
        };
        const auto bounds_of = [&](int item) {
            const I none = tile_.origin() + a_.base;
            if (item >= items) return Bounds{none, none};
            const I* offsets = a_.offsets + tile_.first_whole_row() + u32(item) / strips_;
            return Bounds{offsets[0], offsets[1]};
        };
        const u32 steps = int(tile_.end.entry - tile_.begin.entry) * block_cols_;
        const int usual = 2 * steps >> bit_width(max(tile_.whole_rows(), 1) >> 1);
        const int longest = max<int>(32 * Block::wave_size >> b_.log_lanes,
                                     steps * min<int>(strips_, spmm_long_share) / spmm_long_share);

        Bounds bounds = bounds_of(item_in(0));
        block_.sync();
        for (int round = 0; round < items; round += team.count()) {
            const int item = item_in(round);
            Piece piece = piece_of(item, step_of(bounds.first), step_of(bounds.last));
            bounds = bounds_of(item_in(round + team.count()));
            const bool is_long = piece.last - piece.first > longest;
            if (is_long) {
                if (team.leads() && piece.strip == 0)
                    shared_.long_rows[fetch_add(&shared_.long_count, 1)] = piece.row;
                piece.last = piece.first;
            }
            const bool present = item < items && !is_long;
            multiply_round(team, item, piece, usual, present);
            if constexpr (Entries::direct) continue;
            if (team.leads())
                results_.label(line_of(item), top_of(piece) - top_of_tile(),
                               present ? rows_in(piece) : 0);
            const int lines = line_of(round) + team.count() * height;
            if (lines == results_.lines() || round + team.count() >= items)
                results_.flush(block_, top_of_tile(), lines);
        }
    }

    /// Each team takes its own piece, and then the wave takes those that are longer than `usual`.
    DEVICE void multiply_round(auto team, int own_item, Piece own, int usual, bool present) const {
        constexpr int steps_per_lane = 12;
        const auto wave = block_.wave();
        const bool deferred =
            team.width() < wave.width() &&
            own.last - own.first > max(usual, steps_per_lane * team.width() >> b_.log_lanes);
        LaneMask rest = wave.ballot(deferred && team.leads());
        auto group = team;
        int item = own_item;
        Piece piece = own;
        if (deferred) piece.last = piece.first;
        for (present &= !deferred;; rest &= rest - 1) {
            const Sums sums = entries_.sum(block_, group, piece, b_).gathered(group, b_.log_lanes);
            if (present && group.lane() == lane_ && b_.active) {
                if constexpr (Entries::direct)
                    results_.store(top_of(piece), lane_, sums);
                else
                    results_.tabulate(line_of(item), lane_, sums);
            }
            if (!rest) return;
            const int from = __builtin_ctzll(rest);
            item = wave.shuffle(own_item, from);
            piece = piece_of(item, wave.shuffle(own.first, from), wave.shuffle(own.last, from));
            group = wave;
            present = true;
        }
    }

    /// `marked_row` is complemented if other tiles share the row. The last of them stores it.
    DEVICE void multiply_long_row(I marked_row, const RowTiles<I>& tiling, i64 index,
                                  SplitRows<T> splits) const {
        const bool split = marked_row < 0;
        const I row = split ? ~marked_row : marked_row;
        const Range<i64> tiles = split ? tiling.sharing(row) : Range<i64>{};
        // A tile may end one split row and begin another, so it has a slot for each.
        const auto slot = [&](i64 tile, int i, int column) {
            const i64 line = (2 * tile + (tile == tiles.first)) * block_rows_ + i;
            return splits.slots + (line << results_.log_width()) + column;
        };
        const auto store = [&](int i, int column, T sum) {
            results_.store(i64{row} * block_rows_ + i, column, sum);
        };

        const auto wave = block_.wave();
        const int first = step_of(max<I>(a_.offsets[row], tile_.begin.entry + a_.base));
        const int last = step_of(min<I>(a_.offsets[row + 1], tile_.end.entry + a_.base));
        const int share = u32(last - first + waves - 1) / waves;
        const int start = first + wave.index() * share;
        for (int strip = 0; strip < strips_; ++strip) {
            const Piece piece{row, strip, start, min(start + share, last)};
            add_across_block(strip, entries_.sum(block_, wave, piece, b_),
                             [&](int i, int column, T sum) {
                                 if (split)
                                     *slot(index, i, column) = sum;
                                 else
                                     store(i, column, sum);
                             });
        }
        if (!split) return;

        const int parts = tiles.last - tiles.first;
        if (block_.leads())
            shared_.arrived_last = arrives_last(splits.counters + tiles.first, parts);
        block_.sync();
        if (!shared_.arrived_last) return;
        for (int strip = 0; strip < strips_; ++strip) {
            Sums sums{};
            const int top = strip * height;
            for (int part : block_.lockstep_group(1 << b_.log_lanes).items(parts))
                sums.add([&](int i, int j) {
                    const int column = b_.column(lane_, j, b_.log_lanes);
                    const bool written = top + i < block_rows_ && column < width_;
                    return written ? load_coherent(slot(tiles.first + part, top + i, column)) : T{};
                });
            add_across_block(strip, sums, store);
        }
    }

    /// Calls take(row in the block of A, column, total) once for each element of the strip.
    DEVICE void add_across_block(int strip, const Sums& own, auto take) const {
        const auto wave = block_.wave();
        const Sums sums = own.gathered(wave, b_.log_lanes);
        if (wave.lane() == lane_) results_.tabulate(wave.index() * height, lane_, sums);
        block_.sync();
        const int log_width = results_.log_width();
        for (int k : block_.threads(min(height, block_rows_ - strip * height) << log_width)) {
            const int i = k >> log_width, column = k - (i << log_width);
            if (column >= width_) continue;
            T total = results_.cell(i, column);
            for (int w = 1; w < waves; ++w)
                total += results_.cell(w * height + i, column);
            take(strip * height + i, column, total);
        }
        block_.sync();
    }

    /// The strips of the tile's whole rows are its items.
    DEVICE Piece piece_of(u32 item, int first, int last) const {
        return {I(tile_.first_whole_row() + item / strips_), int(item % strips_), first, last};
    }

    DEVICE int step_of(I stored_offset) const {
        return int(stored_offset - a_.base - tile_.origin()) * block_cols_;
    }
    DEVICE int line_of(int item) const { return item * height & (results_.lines() - 1); }
    DEVICE int rows_in(Piece piece) const { return block_rows_ - piece.strip * height; }
    DEVICE i64 top_of(Piece piece) const {
        return i64{piece.row} * block_rows_ + piece.strip * height;
    }
    DEVICE i64 top_of_tile() const { return i64{tile_.first_whole_row()} * block_rows_; }

    Block block_;
    const typename Entries::Factor& a_;
    RowTile<I> tile_;
    int block_rows_, block_cols_, strips_;
    int width_;  // of the panel
    int lane_;   // among those that cover the panel
    typename Entries::Columns b_;
    SpmmResults<Entries> results_;
    Entries entries_;
    Shared& shared_;
};

}  // namespace anysparse
